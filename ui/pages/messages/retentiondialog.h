#pragma once

#include "triage/archive.h"

#include <QDialog>

class QSpinBox;

namespace mqdesk {

/// Asks for how long archived messages and the originals of sent ones are kept.
class RetentionDialog : public QDialog
{
    Q_OBJECT

public:
    RetentionDialog(const Retention& retention, QWidget* parent);
    Retention retention() const;

private:
    Retention m_before;
    QSpinBox* m_archiveDays;
    QSpinBox* m_originalsDays;
    QSpinBox* m_originalsMebibytes;
};

} // namespace mqdesk
