#pragma once

#include "log/logbrowser.h"
#include "ui/pages/logs/logcolumns.h"

#include <QWidget>

class QAction;
class QComboBox;
class QLabel;
class QMenu;
class QSettings;

namespace mqdesk {

/// Says how a log is read (its files, encoding and time zone), and lets the user decide otherwise.
class LogReadingBar : public QWidget
{
    Q_OBJECT

public:
    /// Adds its commands to `menu`.
    LogReadingBar(QSettings& settings, QMenu* menu);

    /// Brings back what was chosen for that log.
    void setPath(const QString& path);
    void display(const LogStatus& status);
    void askForZone();

    LogOptions options() const;
    bool includesRotated() const;
    LogTimeStyle timeStyle() const;

signals:
    /// The log has to be read again.
    void optionsChanged();
    void timeStyleChanged();

private:
    QString key(const QString& name) const;
    void choose(const QString& name, const QVariant& value);

    QSettings& m_settings;
    QString m_path;
    QString m_zone; ///< Empty means to guess.
    QLabel* m_summary;
    QAction* m_rotated;
    QComboBox* m_encodings;
    QComboBox* m_timeStyles;
};

} // namespace mqdesk
