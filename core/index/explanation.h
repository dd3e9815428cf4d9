#pragma once

#include "index/causes.h"
#include "schema/destinationschema.h"

/// Plain words on why messages died. They say what the dead message itself records, and call today's settings today's.
namespace mqdesk {

/// One or two words, such as "Evicted".
QString reasonLabel(DeathReason reason);
/// The time alone for today, else with the date.
QString shortTime(EpochMs time);
/// With date, milliseconds and zone.
QString fullTime(EpochMs time);
QString durationText(qint64 milliseconds);

QString explainDeath(const Packet& message, const Death& death, const ExceptionMatch& logged = {});
/// Such as "95 messages from orders failed in OrderBean, 02:14 to 02:31".
QString causeHeadline(const Cause& cause);
/// `origin` is the destination as it is now, or null if that is unknown.
QString explainCause(const Cause& cause, const DestinationStatus* origin);
/// An exception without its package.
QString shortException(const QString& line);
/// The destination property behind a reason; empty where the application decides.
QString settingBehind(DeathReason reason);

} // namespace mqdesk
