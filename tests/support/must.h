#pragma once

#include "base/result.h"

#include <stdexcept>

namespace mqdesk {

/// The value of a step that a test only depends on. A failure ends the test, with the cause and the line.
template <typename T>
// NOLINTNEXTLINE(performance-unnecessary-value-param): the value is moved out, unless T is void.
T must(Result<T> outcome, const char* file = __builtin_FILE(), int line = __builtin_LINE())
{
    if (!outcome)
        throw std::runtime_error(
            QString::asprintf("%s:%d: %s", file, line, qUtf8Printable(outcome.error().message)).toStdString());
    if constexpr (!std::is_void_v<T>)
        return std::move(*outcome);
}

/// The cause of a failure, or empty text for a success.
template <typename T>
QString causeOf(const Result<T>& outcome)
{
    return outcome ? QString() : outcome.error().message;
}

} // namespace mqdesk

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        QString searchedText; /* A copy, since `text` may refer into a temporary. */                                   \
        searchedText = (text);                                                                                         \
        QVERIFY2(searchedText.contains(part), qUtf8Printable("It reads: " + searchedText));                            \
    } while (false)
