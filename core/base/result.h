#pragma once

#include <QString>

#include <optional>
#include <utility>
#include <variant>

namespace mqdesk {

enum class ErrorCode {
    Failed, ///< No better code applies.
    Invalid,
    Malformed, ///< Bytes that do not follow their format.
    Forbidden,
    BadLogin,
    NotFound,
    BadWildcard,
    WrongDestinationType,
    Conflict,
    Duplicate,
    Gone,
    Precondition,
    Full,
    TooLarge,
    RollbackLimit,
    NotSupported,
    Unavailable,
    Timeout,
    Network,
    PortInUse,
    Io,
    Cancelled,
    ReadOnly,  ///< The connection is marked so.
    Untrusted, ///< A certificate.
    Directory, ///< A broker's user directory did not confirm a login: the password is wrong, or the directory is down.
};

/// An expected failure: a code for callers and tests, and a sentence that names the cause.
struct Error
{
    ErrorCode code = ErrorCode::Failed;
    QString message;

    /// Trying again is of no use, and could lock the account.
    bool needsOtherCredentials() const
    {
        return code == ErrorCode::BadLogin || code == ErrorCode::Forbidden || code == ErrorCode::Untrusted
               || code == ErrorCode::Directory;
    }
};

template <typename T>
class [[nodiscard]] Result
{
public:
    template <typename U = T, typename = std::enable_if_t<std::is_convertible_v<U, T>>>
    Result(U&& value) : m_state(std::in_place_index<0>, std::forward<U>(value))
    {
    }
    Result(Error error) : m_state(std::in_place_index<1>, std::move(error)) {}

    bool ok() const { return m_state.index() == 0; }
    explicit operator bool() const { return ok(); }
    const Error& error() const { return std::get<1>(m_state); }

    T& operator*() & { return std::get<0>(m_state); }
    const T& operator*() const& { return std::get<0>(m_state); }
    T operator*() && { return std::get<0>(std::move(m_state)); }
    T* operator->() { return &std::get<0>(m_state); }
    const T* operator->() const { return &std::get<0>(m_state); }

private:
    std::variant<T, Error> m_state;
};

template <>
class [[nodiscard]] Result<void>
{
public:
    Result() = default;
    Result(Error error) : m_error(std::move(error)) {}

    bool ok() const { return !m_error; }
    explicit operator bool() const { return ok(); }
    const Error& error() const { return m_error.value(); }

private:
    std::optional<Error> m_error;
};

} // namespace mqdesk

/// Returns from the calling function with the error of a failed Result.
#define MQ_TRY(...)                                                                                                    \
    do {                                                                                                               \
        if (const auto& triedResult = (__VA_ARGS__); !triedResult)                                                     \
            return triedResult.error();                                                                                \
    } while (false)

/// Declares `name` as the value of a Result, or returns from the calling function with its error.
#define MQ_LET(name, ...)                                                                                              \
    auto name##Result = (__VA_ARGS__);                                                                                 \
    if (!name##Result)                                                                                                 \
        return name##Result.error();                                                                                   \
    auto& name = *name##Result
