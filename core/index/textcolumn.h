#pragma once

#include <QByteArray>
#include <QList>

namespace mqdesk {

/// One short text for each of many rows, as UTF-8, and compressed once there is much of it. A copy costs nothing, and
/// may go to another thread.
class TextColumn
{
public:
    static constexpr qsizetype PageLength = 1024;

    qsizetype size() const { return m_size; }
    /// For a row from `size()` on. Rows that are skipped stay empty.
    void set(qsizetype row, const QString& text) { setBytes(row, text.toUtf8()); }
    void setBytes(qsizetype row, QByteArrayView bytes);
    /// Empty for a row without text. Good until the next call.
    QByteArrayView at(qsizetype row) const;
    qint64 bytesHeld() const;
    /// Frees the texts of `PageLength` rows.
    void dropPage(qsizetype page);

private:
    static constexpr qsizetype BlockLength = 64;

    struct Block
    {
        QByteArray bytes; ///< Each text behind its length in two bytes.
        bool isCompressed = false;
    };

    void append(QByteArrayView text);

    QList<QList<Block>> m_pages;
    Block m_open; ///< The last rows, until they fill a block.
    qsizetype m_size = 0;
    qint64 m_plainBytes = 0;
    mutable qsizetype m_inflatedBlock = -1;
    mutable QByteArray m_inflated;
};

} // namespace mqdesk
