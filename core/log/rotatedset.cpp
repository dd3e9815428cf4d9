#include "log/rotatedset.h"

#include "base/text.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace mqdesk {

namespace {

struct RotatedName
{
    QString live; ///< The name that the file had while it was written.
    QString age;  ///< A generation's number, a date, or nothing.
    bool hasInfix = false;
};

RotatedName rotatedName(const QString& path)
{
    static const QRegularExpression suffixed(uR"(\A(.+\.(?:log|txt|out))(?:[._-](\d[\dT_.-]*?|old|bak))?(?:\.gz)?\z)"_s,
                                             QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression infixed(uR"(\A(.+)_(\d)(\.\w+)\z)"_s);
    const QString name = QFileInfo(path).fileName();
    const auto outer = suffixed.match(name);
    const RotatedName found{outer.hasMatch() ? outer.captured(1) : name, outer.captured(2)};
    const auto inner = infixed.match(found.live);
    if (!inner.hasMatch() || !found.age.isEmpty())
        return found;
    return {inner.captured(1) + inner.captured(3), inner.captured(2), true};
}

/// Dates count up, generations count down, and the live file comes last.
std::tuple<int, QString> rotationRank(const QString& path)
{
    constexpr int Dated = -10'000;
    const QString age = rotatedName(path).age;
    if (age.size() > 3)
        return {Dated, age};
    return {age.isEmpty() ? 1 : -age.toInt(), {}};
}

} // namespace

QStringList inOrderOfRotation(QStringList paths)
{
    QSet<QString> seen;
    paths.removeIf([&](const QString& path) {
        const qsizetype before = seen.size();
        seen.insert(QFileInfo(path).absoluteFilePath());
        return seen.size() == before;
    });
    std::ranges::stable_sort(paths, std::less(), rotationRank);
    return paths;
}

QStringList rotatedSet(const QString& path)
{
    const QDir folder = QFileInfo(path).dir();
    const RotatedName own = rotatedName(path);
    // `broker_1.log` and `broker_2.log` without a `broker.log` are more likely the logs of two brokers.
    const bool takesInfixes = !own.hasInfix || own.live == u"log.txt" || folder.exists(own.live);
    QStringList paths{path};
    const QString stem = QFileInfo(own.live).completeBaseName();
    for (const QString& name : takesInfixes ? folder.entryList(QDir::Files, QDir::NoSort) : QStringList()) {
        if (name.startsWith(stem) && rotatedName(name).live == own.live)
            paths += folder.filePath(name);
    }
    return inOrderOfRotation(paths);
}

bool isLogName(const QString& path)
{
    static const QRegularExpression ending(uR"((\.(log|txt|out)|\Alog)\z)"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    return rotatedName(path).live.contains(ending);
}

} // namespace mqdesk
