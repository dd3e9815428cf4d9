#include "ui/bodies/valueeditmodel.h"

#include "base/bytes.h"
#include "base/limits.h"
#include "base/text.h"
#include "content/draftedit.h"
#include "content/javanode.h"
#include "ui/widgets/style.h"

namespace mqdesk {

JavaValue fromProperty(const PropertyValue& value)
{
    return std::visit(
        []<typename T>(const T& held) -> JavaValue {
            if constexpr (std::is_same_v<T, SerializedObject>)
                return JavaBlock{held.bytes};
            else
                return held;
        },
        value);
}

PropertyValue toProperty(const JavaValue& value)
{
    return std::visit(
        []<typename T>([[maybe_unused]] const T& held) -> PropertyValue {
            if constexpr (std::is_same_v<T, JavaBlock>)
                return SerializedObject{held.bytes};
            else if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, QString>)
                return held;
            else
                return QString(); // A table of properties offers no other type.
        },
        value);
}

ValueEditModel::ValueEditModel(ValueKind kind, QObject* parent) : QAbstractTableModel(parent), m_kind(kind) {}

QStringList ValueEditModel::typeNames() const
{
    return propertyTypeNames()
           + (m_kind == ValueKind::MapEntry ? QStringList{u"char"_s, u"byte[]"_s, u"null"_s} : QStringList());
}

void ValueEditModel::setValues(const JavaEntries& values)
{
    beginResetModel();
    m_rows.clear();
    for (const auto& [name, value] : values) {
        Cells cells{name, javaTypeName(value), wholeValueText(JavaNode(value))};
        if (std::holds_alternative<JavaBlock>(value))
            cells = {name, propertyTypeName(toProperty(value)), propertyText(toProperty(value))};
        m_rows.push_back({cells, cells, value});
    }
    m_originalCount = std::ssize(values);
    endResetModel();
}

Result<void> ValueEditModel::checkName(const Row& row) const
{
    const QString& name = row.cells[NameColumn];
    if (row.isBlank() || (row.original && name == row.originalCells[NameColumn]))
        return {};
    if (name.trimmed().isEmpty())
        return Error{ErrorCode::Invalid, tr("The name is missing.")};
    if (m_kind == ValueKind::Property && name != name.trimmed())
        return Error{ErrorCode::Invalid, tr("The name starts or ends with a blank.")};
    if (toModifiedUtf8(name).size() > limits::UtfBytes)
        return Error{ErrorCode::TooLarge, tr("A name holds at most %L1 bytes.").arg(limits::UtfBytes)};
    if (std::ranges::count_if(m_rows, [&](const Row& other) { return other.cells[NameColumn] == name; }) > 1)
        return Error{ErrorCode::Duplicate, tr("This name is used twice.")};
    return {};
}

Result<JavaValue> ValueEditModel::valueOf(const Row& row) const
{
    const QString& type = row.cells[TypeColumn];
    const QString& text = row.cells[ValueColumn];
    if (row.original && type == row.originalCells[TypeColumn] && text == row.originalCells[ValueColumn])
        return *row.original;
    if (type == u"null") {
        if (!text.isEmpty() && text != type)
            return Error{ErrorCode::Invalid, tr("The type null takes no value.")};
        return JavaValue();
    }
    if (type == u"char") {
        if (text.size() != 1)
            return Error{ErrorCode::Invalid, tr("A char holds exactly one character.")};
        return JavaValue(text.front().unicode());
    }
    if (type == u"byte[]") {
        MQ_LET(bytes, parseHex(text));
        return JavaValue(bytes);
    }
    if (type == u"String" && m_kind == ValueKind::MapEntry)
        return JavaValue(text);
    MQ_LET(parsed, parsePropertyValue(type, text));
    return fromProperty(parsed);
}

Result<JavaEntries> ValueEditModel::values() const
{
    JavaEntries entries;
    for (const Row& row : m_rows) {
        if (row.isBlank())
            continue;
        const QString& name = row.cells[NameColumn];
        const auto named = checkName(row);
        const auto value = valueOf(row);
        if (!named || !value) {
            const Error& fault = named ? value.error() : named.error();
            const QString place = name.trimmed().isEmpty() ? tr("Row %1").arg(&row - m_rows.data() + 1) : name;
            //: %1 names a row of a table, %2 says what is wrong with it
            return Error{fault.code, tr("%1: %2").arg(oneLine(place, 60), oneLine(fault.message, 200))};
        }
        entries.emplace_back(name, *value);
    }
    return entries;
}

bool ValueEditModel::isModified() const
{
    const auto isUntouched = [](const Row& row) { return row.original && row.cells == row.originalCells; };
    return std::ranges::count_if(m_rows, isUntouched) != m_originalCount
           || std::ranges::any_of(m_rows, [](const Row& row) { return !row.original && !row.isBlank(); });
}

void ValueEditModel::appendBlankRow()
{
    beginInsertRows({}, rowCount(), rowCount());
    m_rows.push_back({{QString(), u"String"_s, QString()}});
    endInsertRows();
}

int ValueEditModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

int ValueEditModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

Qt::ItemFlags ValueEditModel::flags(const QModelIndex& index) const
{
    const bool isEditable =
        index.isValid()
        && (index.column() == NameColumn || typeNames().contains(m_rows[index.row()].cells[TypeColumn]));
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, isEditable);
}

QVariant ValueEditModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Row& row = m_rows[index.row()];
    if (role == Qt::EditRole)
        return row.cells[index.column()];
    if (role == Qt::DisplayRole)
        return oneLine(row.cells[index.column()], 500);
    if (role == Qt::BackgroundRole
        && ((index.column() == NameColumn && !checkName(row)) || (index.column() == ValueColumn && !valueOf(row))))
        return style::wash(style::Red);
    return {};
}

bool ValueEditModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable)
        || (index.column() == TypeColumn && !typeNames().contains(value.toString())))
        return false;
    if (std::exchange(m_rows[index.row()].cells[index.column()], value.toString()) != value.toString())
        emit dataChanged(this->index(0, 0), this->index(rowCount() - 1, ValueColumn)); // Faults depend on other cells.
    return true;
}

QVariant ValueEditModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Name"), tr("Type"), tr("Value")}.value(section);
}

bool ValueEditModel::removeRows(int row, int count, const QModelIndex& parent)
{
    if (row < 0 || count < 1 || row + count > rowCount(parent))
        return false;
    beginRemoveRows({}, row, row + count - 1);
    m_rows.erase(m_rows.begin() + row, m_rows.begin() + row + count);
    endRemoveRows();
    return true;
}

} // namespace mqdesk
