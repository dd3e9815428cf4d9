#include "ui/bodies/valuetable.h"

#include "base/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QTableView>

namespace mqdesk {

namespace {

/// Passes each change on at once, and nothing if the user only looked.
class ValueCellDelegate : public QStyledItemDelegate
{
public:
    explicit ValueCellDelegate(ValueEditModel* model) : QStyledItemDelegate(model), m_model(model) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override
    {
        const auto store = [model = m_model, cell = QPersistentModelIndex(index)](const QString& text) {
            model->setData(cell, text);
        };
        const QString text = index.data(Qt::EditRole).toString();
        QWidget* editor = nullptr;
        if (index.column() == ValueEditModel::TypeColumn) {
            auto* types = new QComboBox(parent);
            types->addItems(m_model->typeNames());
            types->setCurrentText(text);
            connect(types, &QComboBox::currentTextChanged, m_model, store);
            editor = types;
        } else {
            auto* line = new QLineEdit(parent);
            line->setMaxLength(std::numeric_limits<int>::max()); // The default would cut a long value in silence.
            line->setText(text);
            connect(line, &QLineEdit::textChanged, m_model, store);
            editor = line;
        }
        editor->setAccessibleName(m_model->headerData(index.column(), Qt::Horizontal, Qt::DisplayRole).toString());
        connect(this, &QAbstractItemDelegate::closeEditor, editor,
                [editor, store, text](QWidget* closed, EndEditHint hint) {
                    if (closed == editor && hint == RevertModelCache) // Escape
                        store(text);
                });
        return editor;
    }

    void setEditorData(QWidget* /*editor*/, const QModelIndex& /*index*/) const override {}
    void setModelData(QWidget* /*editor*/, QAbstractItemModel* /*model*/, const QModelIndex& /*index*/) const override
    {
    }

private:
    ValueEditModel* m_model;
};

} // namespace

ValueTable::ValueTable(ValueKind kind, QWidget* parent)
    : QWidget(parent), m_model(new ValueEditModel(kind, this)), m_view(new QTableView(this))
{
    const bool isMap = kind == ValueKind::MapEntry;
    m_view->setObjectName(isMap ? u"mapView"_s : u"propertyView"_s);
    m_view->setAccessibleName(isMap ? tr("Entries of the map") : tr("Properties"));
    m_view->setModel(m_model);
    m_view->setItemDelegate(new ValueCellDelegate(m_model));
    m_view->setSelectionMode(QAbstractItemView::SingleSelection);
    m_view->setEditTriggers(m_view->editTriggers() | QAbstractItemView::SelectedClicked);
    m_view->setTabKeyNavigation(false);
    m_view->setWordWrap(false);
    m_view->verticalHeader()->hide();
    m_view->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    m_view->horizontalHeader()->setStretchLastSection(true);
    m_view->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    m_view->horizontalHeader()->setHighlightSections(false);
    m_view->setColumnWidth(ValueEditModel::NameColumn, 26 * fontMetrics().averageCharWidth());
    setFocusProxy(m_view);

    auto* add = new QPushButton(tr("Add"), this);
    add->setObjectName(isMap ? u"addEntry"_s : u"addProperty"_s);
    add->setAccessibleName(isMap ? tr("Add an entry") : tr("Add a property"));
    auto* remove = new QPushButton(tr("Remove"), this);
    remove->setObjectName(isMap ? u"removeEntry"_s : u"removeProperty"_s);
    remove->setAccessibleName(isMap ? tr("Remove the entry") : tr("Remove the property"));
    remove->setEnabled(false);
    auto* buttons = new QVBoxLayout;
    for (QPushButton* button : {add, remove}) {
        button->setAutoDefault(false);
        buttons->addWidget(button);
    }
    buttons->addStretch();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_view, 1);
    row->addLayout(buttons);

    connect(add, &QPushButton::clicked, this, [this] {
        m_model->appendBlankRow();
        m_view->setCurrentIndex(m_model->index(m_model->rowCount() - 1, ValueEditModel::NameColumn));
        m_view->edit(m_view->currentIndex());
    });
    connect(remove, &QPushButton::clicked, this, [this] { m_model->removeRow(m_view->currentIndex().row()); });
    const auto enableRemove = [this, remove] { remove->setEnabled(m_view->currentIndex().isValid()); };
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this, enableRemove);
    connect(m_model, &QAbstractItemModel::modelReset, this, enableRemove);
    connect(m_model, &QAbstractItemModel::dataChanged, this, &ValueTable::changed);
    connect(m_model, &QAbstractItemModel::rowsInserted, this, &ValueTable::changed);
    connect(m_model, &QAbstractItemModel::rowsRemoved, this, &ValueTable::changed);
}

void ValueTable::setValues(const JavaEntries& values)
{
    m_model->setValues(values);
    m_view->resizeColumnToContents(ValueEditModel::NameColumn);
    const int letter = fontMetrics().averageCharWidth();
    m_view->setColumnWidth(ValueEditModel::NameColumn,
                           std::clamp(m_view->columnWidth(ValueEditModel::NameColumn), 26 * letter, 45 * letter));
}

} // namespace mqdesk
