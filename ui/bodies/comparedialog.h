#pragma once

#include "message/packet.h"

#include <QDialog>

namespace mqdesk {

/// Headers, properties and bodies of two messages side by side.
class CompareDialog : public QDialog
{
    Q_OBJECT

public:
    CompareDialog(const Packet& left, const Packet& right, QWidget* parent = nullptr);
};

} // namespace mqdesk
