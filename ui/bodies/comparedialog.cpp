#include "ui/bodies/comparedialog.h"

#include "message/death.h"
#include "ui/bodies/comparisonmodel.h"
#include "ui/widgets/style.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFutureWatcher>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QScreen>
#include <QTableView>
#include <QtConcurrentRun>

namespace mqdesk {

namespace {

/// Sizes come from the fonts: measuring the contents would walk over every row.
QTableView* comparisonTable(ComparisonModel* model, QWidget* parent)
{
    auto* table = new QTableView(parent);
    table->setObjectName(u"comparisonTable"_s);
    table->setModel(model);
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->setTabKeyNavigation(false);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->verticalHeader()->hide();
    table->verticalHeader()->setMinimumSectionSize(0);
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + 4);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    table->horizontalHeader()->setHighlightSections(false);
    const QFontMetricsF fixed(style::fixedFont());
    const auto widthOf = [&](qsizetype columns) { return qCeil(fixed.horizontalAdvance(u'0') * qreal(columns + 2)); };
    table->setColumnWidth(ComparisonModel::LabelColumn,
                          table->fontMetrics().horizontalAdvance(DmqProperty::Timestamp) + widthOf(0));
    table->setColumnWidth(ComparisonModel::LeftColumn, widthOf(Comparison::Columns));
    table->setColumnWidth(ComparisonModel::MarkColumn, widthOf(1));
    table->setColumnWidth(ComparisonModel::RightColumn, widthOf(Comparison::Columns));
    return table;
}

} // namespace

CompareDialog::CompareDialog(const Packet& left, const Packet& right, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Compare Messages"));
    auto* model = new ComparisonModel(this);
    QLabel* summary = style::plainLabel(u"comparisonSummary"_s, this);
    summary->setText(tr("Comparing…"));
    QTableView* table = comparisonTable(model, this);
    table->setAccessibleName(tr("The two messages side by side"));
    auto* onlyDifferences = new QCheckBox(tr("&Only differences"), this);
    onlyDifferences->setObjectName(u"onlyDifferences"_s);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    QPushButton* next = buttons->addButton(tr("&Next Difference"), QDialogButtonBox::ActionRole);
    next->setObjectName(u"nextDifference"_s);
    next->setEnabled(false);

    auto* bottom = new QHBoxLayout;
    bottom->addWidget(onlyDifferences);
    bottom->addWidget(buttons);
    auto* column = new QVBoxLayout(this);
    column->addWidget(summary);
    column->addWidget(table, 1);
    column->addLayout(bottom);
    const int line = fontMetrics().height();
    resize(QSize(table->horizontalHeader()->length() + 3 * line, 42 * line)
               .boundedTo(parent ? parent->window()->size() : screen()->availableSize()));

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(onlyDifferences, &QCheckBox::toggled, model, &ComparisonModel::setOnlyDifferences);
    connect(next, &QPushButton::clicked, this, [table, model] {
        table->setCurrentIndex(model->index(model->nextDifference(table->currentIndex().row()), 0));
        table->scrollTo(table->currentIndex(), QAbstractItemView::PositionAtCenter);
    });
    auto* comparer = new QFutureWatcher<Comparison>(this);
    connect(comparer, &QFutureWatcherBase::finished, this, [comparer, summary, model, next] {
        Comparison comparison = comparer->future().takeResult();
        summary->setText(comparison.summary);
        model->setComparison(std::move(comparison));
        next->setEnabled(model->nextDifference(-1) >= 0);
    });
    comparer->setFuture(QtConcurrent::run(compareMessages, left, right));
}

} // namespace mqdesk
