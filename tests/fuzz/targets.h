#pragma once

#include <QByteArray>
#include <QString>

#include <chrono>
#include <map>

/// What libFuzzer drives, and what the ordinary build replays on the files of tests/fuzz/corpus/TARGET.
namespace mqdesk::fuzz {

/// Returns whether the parser accepted the input. A broken promise ends the program.
using Target = bool (*)(const QByteArray& input);
using Targets = std::map<QString, Target>;

Targets brokerTargets();
Targets contentTargets();
Targets fieldTargets();
Targets textTargets();
Targets wireTargets();

inline Targets allTargets()
{
    Targets all;
    for (Targets group : {brokerTargets(), contentTargets(), fieldTargets(), textTargets(), wireTargets()})
        all.merge(group);
    return all;
}

/// How long to wait for a broker that has fallen quiet without answering. Fuzzing cannot afford to.
inline std::chrono::milliseconds patience{0};

/// A path in a temporary folder that lasts as long as the program.
QString scratchPath(const QString& name);
/// The path of a file there that holds the input.
QString inputFile(const QByteArray& input);

} // namespace mqdesk::fuzz

#define PROMISE(...) ((__VA_ARGS__) ? void() : qFatal("%s:%d: broken promise: %s", __FILE__, __LINE__, #__VA_ARGS__))
