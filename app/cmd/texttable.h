#pragma once

#include <QStringList>

#include <vector>

namespace mqdesk {

/// How many cells of a terminal the text takes: two for each East Asian wide character.
qsizetype terminalWidth(QStringView text);
/// Filled with blanks to that many cells.
QString paddedToWidth(const QString& text, qsizetype width);

/// A table laid out to the blank as imqcmd does it, since scripts cut its columns.
struct TextTable
{
    /// A heading above the titles of `span` columns.
    struct Group
    {
        QString text;
        qsizetype span = 1;
    };
    enum class Centred { Nothing, Headings, Everything };

    QStringList titles; ///< Without any, the table has no heading.
    std::vector<QStringList> rows;
    qsizetype gap = 4;
    std::vector<Group> groups;
    Centred centred = Centred::Nothing;
    bool isRuled = true;
    qsizetype indent = 0;

    /// By the first `keyColumns` cells, joined.
    void sort(qsizetype keyColumns = 1);
    /// Each line ends with a line break. Control characters in cells become blanks.
    QString text(bool withHeading = true) const;
};

} // namespace mqdesk
