#pragma once

#include "triage/jobreport.h"

#include <QDialog>

namespace mqdesk {

/// What became of each message of a job, those that need attention first.
class ReportDialog : public QDialog
{
    Q_OBJECT

public:
    ReportDialog(const QString& title, const JobReport& report, QWidget* parent);
};

} // namespace mqdesk
