#include "content/linediff.h"

#include "base/limits.h"

#include <algorithm>
#include <span>

namespace mqdesk {

namespace {

using LineSpan = std::span<const QStringView>;

/// The equal lines of a shortest edit, last first, by Myers's algorithm. None if that edit is too long.
std::vector<LinePair> commonLines(LineSpan left, LineSpan right)
{
    // reach[edits][step] is how far into `left` one gets with `step` removals among that many edits.
    std::vector<std::vector<qsizetype>> reach;
    const auto isAddition = [&](qsizetype edits, qsizetype step) {
        return step == 0 || (step < edits && reach[edits - 1][step - 1] < reach[edits - 1][step]);
    };
    const auto runStart = [&](qsizetype edits, qsizetype step) -> qsizetype {
        if (edits == 0)
            return 0;
        return isAddition(edits, step) ? reach[edits - 1][step] : reach[edits - 1][step - 1] + 1;
    };
    const auto traceBack = [&](qsizetype edits, qsizetype step) {
        std::vector<LinePair> common;
        for (; edits >= 0; --edits) {
            for (qsizetype x = reach[edits][step] - 1; x >= runStart(edits, step); --x)
                common.push_back({x, x - (2 * step - edits)});
            if (!isAddition(edits, step))
                --step;
        }
        return common;
    };
    for (qsizetype edits = 0; edits <= limits::AlignedEdits; ++edits) {
        reach.emplace_back();
        for (qsizetype step = 0; step <= edits; ++step) {
            qsizetype x = runStart(edits, step);
            qsizetype y = x - (2 * step - edits);
            for (; x < std::ssize(left) && y < std::ssize(right) && left[x] == right[y]; ++y)
                ++x;
            reach.back().push_back(x);
            if (x >= std::ssize(left) && y >= std::ssize(right))
                return traceBack(edits, step);
        }
    }
    return {};
}

/// The characters at which QTextDocument starts a new line.
bool endsEditorLine(QChar c)
{
    return c == u'\n' || c == u'\r' || c == QChar::ParagraphSeparator || c.unicode() == 0xfdd0 || c.unicode() == 0xfdd1;
}

} // namespace

std::vector<LinePair> alignLines(const QList<QStringView>& left, const QList<QStringView>& right)
{
    std::vector<LinePair> pairs;
    LinePair next{0, 0};
    const auto pairUpTo = [&](qsizetype leftEnd, qsizetype rightEnd) {
        while (next.left < leftEnd || next.right < rightEnd)
            pairs.push_back({next.left < leftEnd ? next.left++ : -1, next.right < rightEnd ? next.right++ : -1});
    };
    const qsizetype sameAtEnd =
        std::mismatch(left.rbegin(), left.rend(), right.rbegin(), right.rend()).first - left.rbegin();
    const LineSpan leftStart(left.data(), left.size() - sameAtEnd);
    const LineSpan rightStart(right.data(), right.size() - sameAtEnd);
    const std::vector<LinePair> common = commonLines(leftStart, rightStart);
    for (auto same = common.rbegin(); same != common.rend(); ++same) {
        pairUpTo(same->left, same->right);
        pairUpTo(same->left + 1, same->right + 1);
    }
    pairUpTo(std::ssize(leftStart), std::ssize(rightStart));
    pairUpTo(left.size(), right.size());
    return pairs;
}

QString withOriginalLineEnds(const QList<QStringView>& editedLines, QStringView original)
{
    QList<QStringView> lines;
    QList<QStringView> ends;
    for (QStringView rest = original;;) {
        const qsizetype length = std::ranges::find_if(rest, endsEditorLine) - rest.begin();
        lines += rest.first(length);
        if (length == rest.size())
            break;
        ends += rest.sliced(length, rest.sliced(length).startsWith(u"\r\n") ? 2 : 1);
        rest = rest.sliced(length + ends.back().size());
    }
    const QStringView usualEnd = ends.value(0, u"\n");
    QString text;
    for (const LinePair& pair : alignLines(lines, editedLines)) {
        if (pair.right < 0)
            continue;
        text += editedLines[pair.right];
        if (pair.right + 1 < editedLines.size())
            text += ends.value(pair.left, usualEnd);
    }
    return text;
}

} // namespace mqdesk
