#pragma once

#include <QList>
#include <QString>

#include <vector>

namespace mqdesk {

/// Two lines that stand side by side, by index. -1 means that one side has none there.
struct LinePair
{
    qsizetype left = -1;
    qsizetype right = -1;
};

/// Lines up two texts: every line once and in order, equal lines together, and replaced lines beside each other. Past
/// a thousand added and removed lines it pairs by position, which keeps the time linear.
std::vector<LinePair> alignLines(const QList<QStringView>& left, const QList<QStringView>& right);

/// Joins the lines of an edited text with the line ends that they had in `original`, which an editor forgets. New lines
/// end like the first one.
QString withOriginalLineEnds(const QList<QStringView>& editedLines, QStringView original);

} // namespace mqdesk
