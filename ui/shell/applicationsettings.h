#pragma once

#include "source/brokeraccess.h"

#include <QWidget>

class QComboBox;
class QPlainTextEdit;

namespace mqdesk {

/// What points an application or a command at a broker, ready to be copied.
class ApplicationSettings : public QWidget
{
public:
    /// `placeholder` shows while there is no broker to point at.
    explicit ApplicationSettings(const QString& placeholder = {});
    /// Absent while the broker is not running.
    void pointAt(const std::optional<BrokerAccess>& access);

private:
    void fill();

    std::optional<Endpoint> m_endpoint;
    QComboBox* m_kind;
    QPlainTextEdit* m_text;
};

} // namespace mqdesk
