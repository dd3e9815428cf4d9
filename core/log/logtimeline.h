#pragma once

#include "log/logindex.h"

namespace mqdesk {

/// A log's files as one row of records, oldest first, kept up to date across growth, rotation and truncation.
class LogTimeline
{
public:
    struct Part
    {
        std::unique_ptr<LogIndex> index;
        EpochMs start = 0; ///< Of its first record that has a time.
        qint64 size = 0;

        bool isRead = false;
        QString problem;
    };
    struct Place
    {
        LogIndex* index;
        size_t entry;
    };

    LogTimeline(QString path, LogOptions options, bool includesRotated);

    /// Looks for changes on disk if all is read, and indexes up to `pieces` more. False if nothing changed.
    bool advance(int pieces);
    /// Makes the next `advance` look at every file.
    void distrust() { m_signature.clear(); }
    bool isRead() const;

    /// Changes when records get other numbers. Until then, only the last record can change and more can come.
    int numbering() const { return m_numbering; }
    qint64 size() const;
    Place find(qint64 number) const;
    const std::vector<Part>& parts() const { return m_parts; }
    /// How many records were in files that have been emptied or removed since.
    qint64 vanished() const { return m_vanished; }

private:
    QList<qint64> signature() const;
    void reconcile();
    EpochMs startOf(const QString& path) const;

    QString m_path;
    LogOptions m_options;
    bool m_includesRotated;
    std::vector<Part> m_parts;
    QList<qint64> m_signature;
    int m_numbering = 0;
    qint64 m_vanished = 0;
};

} // namespace mqdesk
