#pragma once

#include "base/result.h"
#include "message/selector.h"
#include "message/selectornode.h"

namespace mqdesk {

struct SelectorToken
{
    /// Keywords and operators are symbols, spelled in upper case.
    enum class Kind { Symbol, Identifier, Literal, End };

    Kind kind = Kind::End;
    qsizetype offset = 0;
    QString text;
    SelectorValue value;
};

/// The last token is always of the kind End.
Result<std::vector<SelectorToken>> selectorTokens(const QString& text, SelectorDialect dialect);

Error selectorError(SelectorDialect dialect, qsizetype offset, const QString& cause);

} // namespace mqdesk
