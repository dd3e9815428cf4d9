#pragma once

#include "index/messageindex.h"

#include <QAbstractTableModel>

namespace mqdesk {

/// The rows of a listing. They come sorted and filtered; text is built on demand.
class MessageModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    static inline const QString MimeType = u"application/x-mqdesk-messages"_s;

    using QAbstractTableModel::QAbstractTableModel;

    /// Persistent indexes follow their messages. Only other columns cause a reset.
    void setRows(const MessageRows& rows, const QStringList& propertyColumns);

    /// In place of the column's usual one, or with an empty title that again.
    void setTitle(int column, const QString& title);
    const MessageRows& rows() const { return m_rows; }

    /// -1 if it is not listed.
    int rowOf(const MessageId& id) const { return m_rows.rowOf(id); }
    /// Any thread may ask.
    static QString text(const MessageSummary& message, int column);

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_rowCount; }
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QStringList mimeTypes() const override { return {MimeType}; }
    QMimeData* mimeData(const QModelIndexList& indexes) const override;

private:
    const MessageSummary& summaryAt(int row) const;

    MessageRows m_rows;
    int m_rowCount = 0;                     ///< Above the size of `m_rows` while those change.
    mutable QHash<int, SummaryPtr> m_shown; ///< Some rows that were last asked for.
    QStringList m_propertyColumns;
    QHash<int, QString> m_titles;
};

} // namespace mqdesk
