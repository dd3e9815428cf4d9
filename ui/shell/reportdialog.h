#pragma once

#include "triage/jobreport.h"

#include <QDialog>

namespace mqdesk {

class Notices;

/// What became of a job's messages: how many had each outcome, what needs attention first, and below those of one.
class ReportDialog : public QDialog
{
    Q_OBJECT

public:
    ReportDialog(const QString& title, const std::shared_ptr<const JobReport>& report, Notices& notices);
};

} // namespace mqdesk
