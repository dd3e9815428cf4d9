#pragma once

#include "fields/field.h"
#include "javaobject/javavalue.h"

#include <QAbstractItemModel>

namespace mqdesk {

/// Java values as a read-only tree of name, type and value. A row is made when it is first asked for, and a long
/// collection is split into ranges, so the size of a body does not matter.
class ValueTreeModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    enum Column { NameColumn, TypeColumn, ValueColumn, ColumnCount };
    static constexpr qsizetype MaxRows = 1000;

    explicit ValueTreeModel(QObject* parent = nullptr);
    ~ValueTreeModel() override;

    void setValues(std::shared_ptr<const JavaEntries> values);

    /// The path and the value of a row. Absent for a range and for the whole object.
    std::optional<std::pair<QString, FieldValue>> fieldAt(const QModelIndex& index) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Row;
    Row* rowAt(const QModelIndex& index) const;
    std::unique_ptr<Row> makeChild(Row& parent, int position) const;

    std::shared_ptr<const JavaEntries> m_values;
    std::unique_ptr<Row> m_root;
};

} // namespace mqdesk
