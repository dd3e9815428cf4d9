#include "ui/pages/messages/grouppane.h"

#include "ui/widgets/rowsmodel.h"
#include "ui/widgets/style.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCompleter>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTableView>
#include <QToolButton>

namespace mqdesk {

GroupPane::GroupPane()
    : m_by(new QComboBox), m_sum(new QComboBox), m_summary(plainLabel()), m_table(new QTableView),
      m_model(new RowsModel({tr("Value"), tr("Count"), tr("Sum")}, this))
{
    auto* form = new QFormLayout;
    form->setVerticalSpacing(3);
    auto* dismiss = new QToolButton;
    dismiss->setText(u"×"_s);
    dismiss->setAccessibleName(tr("Dismiss"));
    dismiss->setAutoRaise(true);
    connect(dismiss, &QToolButton::clicked, this, &QWidget::close);
    auto* head = new QHBoxLayout;
    head->addLayout(form, 1);
    head->addWidget(dismiss, 0, Qt::AlignTop);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(2, 0, 0, 0);
    layout->setSpacing(3);
    layout->addLayout(head);
    for (const auto& [box, name, label] :
         {std::tuple(m_by, u"groupBox"_s, tr("Group by:")), {m_sum, u"sumBox"_s, tr("Sum:")}}) {
        box->setObjectName(name);
        box->setEditable(true);
        box->setInsertPolicy(QComboBox::NoInsert);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        box->setMinimumContentsLength(14);
        box->lineEdit()->setPlaceholderText(tr("A field"));
        box->completer()->setCompletionMode(QCompleter::PopupCompletion);
        box->completer()->setFilterMode(Qt::MatchContains);
        form->addRow(label, box);
        connect(box, &QComboBox::activated, this, &GroupPane::takeChoice);
        connect(box->lineEdit(), &QLineEdit::editingFinished, this, &GroupPane::takeChoice);
        // A whole name needs no Enter.
        connect(box, &QComboBox::editTextChanged, this,
                [this](const QString& text) { text.isEmpty() || m_names.contains(text) ? takeChoice() : void(); });
    }
    m_summary->setObjectName(u"groupSummary"_s);
    m_table->setModel(m_model);
    setUpTable(m_table, u"groupTable"_s, tr("Groups"));
    m_table->setContextMenuPolicy(Qt::CustomContextMenu);
    m_table->horizontalHeader()->setResizeContentsPrecision(50);
    m_table->setMinimumHeight(3 * m_table->verticalHeader()->defaultSectionSize());
    layout->addWidget(m_summary);
    layout->addWidget(m_table, 1);
    connect(m_table, &QTableView::activated, this, [this](const QModelIndex& cell) {
        emit valueActivated(by(), FieldValue(m_groups.groups.at(cell.row()).value));
    });
    connect(m_table, &QWidget::customContextMenuRequested, this, [this](const QPoint& at) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addActions(m_table->actions());
        if (const int row = m_table->rowAt(at.y()); row >= 0)
            emit menuOnValue(menu, by(), m_groups.groups.at(row).value);
        menu->popup(m_table->viewport()->mapToGlobal(at));
    });
    m_summary->hide();
    m_table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
}

void GroupPane::closeEvent(QCloseEvent* /*event*/)
{
    m_by->setEditText({});
    m_sum->setEditText({});
}

QString GroupPane::by() const
{
    return m_chosen.first;
}

QString GroupPane::summed() const
{
    return m_chosen.second;
}

void GroupPane::groupBy(const QString& field)
{
    show();
    m_by->setEditText(field);
    takeChoice();
}

void GroupPane::sum(const QString& field)
{
    show();
    m_sum->setEditText(field);
    takeChoice();
}

void GroupPane::focusField()
{
    show();
    m_by->setFocus();
}

void GroupPane::takeChoice()
{
    const QString summed = m_sum->currentText().trimmed();
    const QString by = m_by->currentText().trimmed();
    // A sum alone is one for each destination.
    const std::pair chosen(by.isEmpty() && !summed.isEmpty() ? u"JMSDestination"_s : by, summed);
    if (std::exchange(m_chosen, chosen) == chosen)
        return;
    const bool isOn = !chosen.first.isEmpty();
    m_model->setRows(0, {});
    m_groups = {};
    m_isWhole = false;
    setLabel(m_summary, tr("Reading…"), Tone::Quiet);
    m_summary->setVisible(isOn);
    m_table->setColumnHidden(2, summed.isEmpty());
    emit changed();
}

void GroupPane::setFieldNames(const QStringList& names)
{
    if (names == m_names)
        return;
    m_names = names;
    // The application's own come first.
    QStringList ordered = names;
    std::stable_partition(ordered.begin(), ordered.end(), [](const QString& name) { return !name.startsWith(u"JMS"); });
    for (QComboBox* box : {m_by, m_sum}) {
        const QSignalBlocker quiet(box);
        const QString typed = box->currentText();
        box->clear();
        box->addItems(QStringList{QString()} + ordered + QStringList{u"dead.origin"_s, u"dead.exception"_s});
        box->setEditText(typed);
        box->view()->setMinimumWidth(std::min(box->view()->sizeHintForColumn(0) + 30, 500));
    }
}

void GroupPane::displayPart(const FieldGroups& groups)
{
    display(groups);
    m_isWhole = false;
    setLabel(m_summary, tr("Reading… These are the counts of the first %Ln message(s).", nullptr, int(groups.messages)),
             Tone::Quiet);
}

void GroupPane::display(const Result<FieldGroups>& groups)
{
    m_isWhole = true;
    const int current = m_table->currentIndex().row();
    m_groups = groups ? *groups : FieldGroups();
    setLabel(m_summary, groups ? groups->summary(by(), summed()) : groups.error().message,
             groups ? Tone::Normal : Tone::Error);
    m_model->setRows(std::ssize(m_groups.groups), [this](int row) {
        const FieldGroup& group = m_groups.groups.at(row);
        return QStringList{group.value.isScalar() ? group.value.text : tr("(none)"), QLocale().toString(group.count),
                           localDecimal(group.sum)};
    });
    m_table->resizeColumnsToContents();
    m_table->setColumnWidth(0, std::min(m_table->columnWidth(0), m_table->width() / 2));
    if (current >= 0)
        m_table->setCurrentIndex(m_model->index(current, 0));
}

} // namespace mqdesk
