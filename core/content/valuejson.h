#pragma once

#include "message/properties.h"

#include <QJsonValue>

#include <simdjson.h>

/// The values of an export. Qt writes them, and simdjson, which is many times faster, reads them.
namespace mqdesk {

using JsonElement = simdjson::dom::element;

/// Whether every JSON reader gives this text back as it is: it has no lone surrogate and starts with no U+FEFF.
bool survivesJson(QStringView text);

/// Empty for anything but a string.
QByteArrayView stringBytes(JsonElement json);

/// A string, or `{"base64": …}` with modified UTF-8 if the text would not survive as one.
QJsonValue textJson(const QString& text);
Result<QString> textFromJson(JsonElement json);

QJsonValue bytesJson(QByteArrayView bytes);
Result<QByteArray> bytesFromJson(JsonElement json);

/// A whole number in a range, written as a number or as a string.
Result<qint64> integerFromJson(JsonElement json, qint64 least, qint64 most);
Result<qint64> integerFromText(const QString& text, qint64 least, qint64 most);

/// An array of `{"name", "type", "value"}`.
QJsonValue propertiesJson(const Properties& properties);
/// Also reads a plain object, whose values imply their types.
Result<Properties> propertiesFromJson(JsonElement json);

/// The same error, saying which field it is about.
Error inField(const QString& field, const Error& error);

} // namespace mqdesk
