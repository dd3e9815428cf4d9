#pragma once

#include "content/comparison.h"

#include <QAbstractTableModel>

namespace mqdesk {

class ComparisonModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { LabelColumn, LeftColumn, MarkColumn, RightColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setComparison(Comparison comparison);
    void setOnlyDifferences(bool only);
    /// Where the next run of differences starts after `row`, going round at the end. -1 if there is none.
    int nextDifference(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void selectRows();
    const ComparisonRow& shownRow(int row) const { return m_comparison.rows[m_shown[row]]; }
    QString cellText(int row, int column) const;

    Comparison m_comparison;
    std::vector<size_t> m_shown;
    bool m_onlyDifferences = false;
};

} // namespace mqdesk
