#include "app/cmd/suggestion.h"

#include "base/text.h"

#include <vector>

namespace mqdesk {

namespace {

/// Counts letters added, dropped, changed, or swapped with their neighbour.
qsizetype editDistance(const QString& one, const QString& other)
{
    std::vector distance(one.size() + 1, std::vector<qsizetype>(other.size() + 1));
    for (qsizetype i = 0; i <= one.size(); ++i) {
        for (qsizetype j = 0; j <= other.size(); ++j) {
            if (i == 0 || j == 0) {
                distance[i][j] = i + j;
                continue;
            }
            distance[i][j] = std::min({distance[i - 1][j] + 1, distance[i][j - 1] + 1,
                                       distance[i - 1][j - 1] + (one[i - 1] == other[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && one[i - 1] == other[j - 2] && one[i - 2] == other[j - 1])
                distance[i][j] = std::min(distance[i][j], distance[i - 2][j - 2] + 1);
        }
    }
    return distance.back().back();
}

} // namespace

QString didYouMean(const QString& typed, const QStringList& candidates)
{
    const QString plain = typed.normalized(QString::NormalizationForm_KC).toLower();
    QString closest;
    qsizetype fewest = std::min<qsizetype>(plain.size() / 4, 3) + 1;
    for (const QString& candidate : candidates) {
        if (std::abs(candidate.size() - plain.size()) >= fewest)
            continue;
        if (const qsizetype distance = editDistance(plain, candidate.toLower()); distance < fewest) {
            fewest = distance;
            closest = candidate;
        }
    }
    return closest.isEmpty() ? QString() : u' ' + Tr::tr("Did you mean “%1”?").arg(closest);
}

} // namespace mqdesk
