#pragma once

#include "fields/repair.h"

#include <QWidget>

class QCheckBox;
class QComboBox;

class QLineEdit;
class QVBoxLayout;

namespace mqdesk {

/// The edits of a repair, one a row.
class RepairEditor : public QWidget
{
    Q_OBJECT

public:
    /// What the first row holds at first.
    struct Start
    {
        Edit::Kind kind = Edit::Kind::Set;
        QString field;
        QString value;
        QString pattern;
    };

    RepairEditor(const Start& start, QStringList fieldNames);
    explicit RepairEditor(const Repair& repair);

    /// Rows without a field are left out.
    Result<Repair> repair() const;
    /// Asks the user to confirm it. Empty changes nothing.
    void noteGuessedEncoding(const QByteArray& encoding);
    void focusFirstGap();

signals:
    void changed();

private:
    struct Row
    {
        QComboBox* kind;
        QLineEdit* field;
        QLineEdit* pattern;
        QLineEdit* value;
    };

    void addRow(const Start& start);

    QStringList m_fieldNames;
    std::vector<Row> m_rows;
    QVBoxLayout* m_lines;
    QCheckBox* m_confirmsEncoding;
    QComboBox* m_encoding;
};

} // namespace mqdesk
