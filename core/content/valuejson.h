#pragma once

#include "message/properties.h"

#include <QJsonValue>

namespace mqdesk {

/// Whether every JSON reader gives this text back as it is: it has no lone surrogate and starts with no U+FEFF.
bool survivesJson(QStringView text);

/// A string, or `{"base64": …}` with modified UTF-8 if the text would not survive as one.
QJsonValue textJson(const QString& text);
Result<QString> textFromJson(const QJsonValue& json);

QJsonValue bytesJson(QByteArrayView bytes);
Result<QByteArray> bytesFromJson(const QJsonValue& json);

/// A whole number in a range, written as a number or as a string.
Result<qint64> integerFromJson(const QJsonValue& json, qint64 least = std::numeric_limits<qint64>::min(),
                               qint64 most = std::numeric_limits<qint64>::max());

/// An array of `{"name", "type", "value"}`.
QJsonValue propertiesJson(const Properties& properties);
/// Also reads a plain object, whose values imply their types.
Result<Properties> propertiesFromJson(const QJsonValue& json);

/// The same error, saying which field it is about.
Error inField(const QString& field, const Error& error);

} // namespace mqdesk
