#pragma once

#include "javaobject/javavalue.h"
#include "message/properties.h"

#include <QAbstractTableModel>

#include <array>

namespace mqdesk {

/// Properties can be neither `char`, `byte[]` nor null, and their strings are short.
enum class ValueKind { Property, MapEntry };

/// Named, typed values as editable text. A value whose type and text are as they were keeps its exact bits.
/// A JavaBlock stands for a property that holds a serialized object, which can be renamed or removed but not changed.
class ValueEditModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { NameColumn, TypeColumn, ValueColumn, ColumnCount };

    ValueEditModel(ValueKind kind, QObject* parent);

    QStringList typeNames() const;
    void setValues(const JavaEntries& values);
    /// Leaves out new rows that are still blank. The error names the first faulty row.
    Result<JavaEntries> values() const;
    bool isModified() const;
    void appendBlankRow();

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role = Qt::EditRole) override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    bool removeRows(int row, int count, const QModelIndex& parent = {}) override;

private:
    using Cells = std::array<QString, ColumnCount>;
    struct Row
    {
        Cells cells;
        Cells originalCells;
        std::optional<JavaValue> original;

        bool isBlank() const { return !original && cells[NameColumn].isEmpty() && cells[ValueColumn].isEmpty(); }
    };

    Result<void> checkName(const Row& row) const;
    Result<JavaValue> valueOf(const Row& row) const;

    ValueKind m_kind;
    std::vector<Row> m_rows;
    qsizetype m_originalCount = 0;
};

/// The JavaValue that stands for a property in the model, and the way back.
JavaValue fromProperty(const PropertyValue& value);
PropertyValue toProperty(const JavaValue& value);

} // namespace mqdesk
