#pragma once

#include "source/brokeraccess.h"

#include <functional>

namespace mqdesk {

/// The results of several runs.
struct Runs
{
    std::vector<double> values;

    double median() const;
    /// Such as `12.5 ms (11.9–14.0)`.
    QString text(const QString& unit) const;
};

/// Three significant digits, or all before the point.
QString figureText(double value);
void printRow(const QStringList& cells);
double millisecondsOf(const std::function<void()>& work);
/// The administrator's, to the broker at the address in an environment variable.
BrokerAccess accessFrom(const char* variable);
/// Throws unless a run did all its work.
void require(bool condition, const QString& what);
/// Reports what `rows` throws, and returns the exit status.
int runRows(const std::function<void()>& rows);

} // namespace mqdesk
