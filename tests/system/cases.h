#pragma once

#include "base/limits.h"

#include <QString>

#include <functional>
#include <vector>

namespace mqdesk::hostile {

struct Case
{
    QByteArray name;
    QString expected; ///< Part of what `run` returns.
    std::function<QString()> run;
    qint64 memoryBytes = 400 * limits::MiB;
};

std::vector<Case> casesPastALimit();
std::vector<Case> casesAtALimit();
/// Within the limits. The size of each input is in proportion to `many`.
std::vector<Case> growingCases(qsizetype many);

} // namespace mqdesk::hostile
