#pragma once

#include "fields/bodytree.h"

#include <functional>

namespace mqdesk {

/// The line of a stack trace that names the innermost exception.
QString rootCause(const QString& stackTrace);
/// Of the line break before that exception; 0 if it is the only one.
qsizetype rootCauseStart(QStringView stackTrace);

/// The fields of one message. Its body is parsed once, and only if a field needs it.
class MessageFields
{
public:
    /// `exception` is what a server's log says of its death.
    explicit MessageFields(Packet message, QString exception = {})
        : m_message(std::move(message)), m_exception(std::move(exception))
    {
    }

    /// Without a message. It answers `values` and `scalars`, for the fields that `unpack` has been given.
    MessageFields() = default;

    const Packet& message() const { return m_message; }
    const QString& loggedException() const { return m_exception; }
    const BodyTree& body();
    const Properties& properties();
    /// Whether a field has needed the body, and it does not parse.
    bool hasUnparsedBody() const { return m_body ? !m_body->problem().isEmpty() : m_wasUnparsed; }

    /// None if it is missing.
    FieldValues values(const Field& field);
    /// The same without null and objects, and with the elements of a list in its place.
    FieldValues scalars(const Field& field);
    /// Those on one short line, for a table.
    QString cell(const Field& field, qsizetype length = 200);

    /// The properties, the headers that an application sets, and the first limits::ProfiledValues values of the body.
    void forEach(const std::function<void(const QString& path, const FieldValue&)>& visit);

    /// A field's values in a few bytes; empty if they take many.
    QByteArray pack(const Field& field);
    /// Both have to outlive this object.
    void unpack(const Field& field, QByteArrayView packed) { m_packed.emplace_back(&field, packed); }

private:
    FieldValues unpacked(const Field& field, bool wantsScalars);
    FieldValue named(const Field& field);

    Packet m_message;
    QString m_exception;
    std::optional<Properties> m_properties;
    std::optional<BodyTree> m_body;
    QVarLengthArray<std::pair<const Field*, QByteArrayView>, 4> m_packed;
    bool m_wasUnparsed = false;
};

FieldValue fieldValueOf(const PropertyValue& value);

} // namespace mqdesk
