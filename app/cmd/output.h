#pragma once

#include "base/clock.h"
#include "message/packet.h"
#include "triage/jobreport.h"

#include <QJsonObject>
#include <QStringList>

#include <vector>

namespace mqdesk {

/// `member` is one more, already written as JSON.
void printJson(const QJsonObject& object, const QString& member = {});
/// As a line of an export, with `more` fields.
void printMessageJson(const Packet& message, const QJsonObject& more = {});
/// Aligned columns under a heading. Cells come from a broker, so control characters are taken out.
void printTable(const QStringList& heading, const std::vector<QStringList>& rows);
/// Several lines of text from a broker, without anything that a terminal would act on.
void printForeignText(const QString& text);
/// Tells of a guess other than Unicode, which is certain enough.
void printGuessedEncoding(const QByteArray& encoding);
/// ISO 8601 in UTC, or null for 0.
QJsonValue jsonTime(EpochMs time);

/// What a job did with one message.
QJsonObject messageResultJson(const MessageResult& result, const QString& outcome);
/// As text, only one that needs attention is printed.
void printMessageResult(bool asJson, const MessageResult& result, const QString& outcome);

/// Null for an empty text.
QJsonValue jsonText(const QString& text);

} // namespace mqdesk
