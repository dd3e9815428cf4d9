#pragma once

#include "fields/groups.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QMenu;
class QTableView;

namespace mqdesk {

class RowsModel;

/// Counts and sums of the listed messages, for each value of a field. It shows itself when it is given a field, and
/// forgets that when it is closed.
class GroupPane : public QWidget
{
    Q_OBJECT

public:
    GroupPane();

    /// Empty for none.
    QString by() const;
    QString summed() const;
    void groupBy(const QString& field);
    void sum(const QString& field);
    void focusField();
    void setFieldNames(const QStringList& names);
    void display(const Result<FieldGroups>& groups);
    /// Whether it shows a whole answer, which a part should not replace.
    bool isWhole() const { return m_isWhole; }
    /// What has been counted so far.
    void displayPart(const FieldGroups& groups);

signals:
    void changed();
    void valueActivated(const QString& path, const mqdesk::FieldValue& value);
    void menuOnValue(QMenu* menu, const QString& path, const mqdesk::FieldValue& value);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void takeChoice();

    QComboBox* m_by;
    QComboBox* m_sum;
    QLabel* m_summary;
    QTableView* m_table;
    RowsModel* m_model;
    QStringList m_names;
    std::pair<QString, QString> m_chosen;
    FieldGroups m_groups;
    bool m_isWhole = false;
};

} // namespace mqdesk
