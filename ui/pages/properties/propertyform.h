#pragma once

#include "schema/propertyspec.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QToolButton;

namespace mqdesk {

/// Editors for the properties of a destination or a broker, generated from their specs and checked as the user types.
class PropertyForm : public QWidget
{
    Q_OBJECT

public:
    enum class Purpose { Update, Create };

    /// Stands for a value in which several destinations differ.
    static inline const QString Mixed = u"\uffff"_s;

    /// Without a destination it edits a broker.
    PropertyForm(const std::optional<DestinationKey>& destination, Purpose purpose, QWidget* parent = nullptr);

    /// What the broker has now. Fields that the user has changed keep their text.
    void setCurrent(const Settings& current);
    Settings current() const;
    /// Where Reset leads, in place of the usual defaults.
    void setDefaults(const Settings& defaults);
    /// As if the user had typed them.
    void enter(const Settings& values);
    void revert();
    /// Locks the editors, and leaves the texts readable.
    void setReadOnly(bool readOnly);
    /// The first, if `name` is empty.
    void focusProperty(const QString& name);

    /// The valid values that differ from the current ones.
    Settings changes() const;
    bool hasErrors() const;

signals:
    void edited();

private:
    struct Field
    {
        const PropertySpec* spec = nullptr;
        QString defaultValue;
        QString current;
        QString lockReason;
        QWidget* editor = nullptr;
        QToolButton* reset = nullptr;
        QLabel* note = nullptr;
        QLabel* shownDefault = nullptr;
    };

    void addField(QGridLayout* grid, const PropertySpec& spec, const QString& defaultValue, Purpose purpose);
    void showDefault(const Field& field);
    QWidget* makeEditor(const PropertySpec& spec);
    void display(const Field& field, const QString& value);
    Result<QString> valueOf(const Field& field) const;
    void validate();

    std::optional<DestinationKey> m_destination;
    std::vector<Field> m_fields;
    bool m_isReadOnly = false;
};

} // namespace mqdesk
