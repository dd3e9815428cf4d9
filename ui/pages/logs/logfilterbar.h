#pragma once

#include "log/logfilter.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QPushButton;

namespace mqdesk {

/// Which records of a log to show.
class LogFilterBar : public QWidget
{
    Q_OBJECT

public:
    explicit LogFilterBar(QWidget* parent = nullptr);

    const LogFilter& filter() const { return m_filter; }
    /// `rangeText` names the filter's time range, if that is a new one.
    void setFilter(const LogFilter& filter, const QString& rangeText = {});
    void clearRange();
    void offerDestinations(const QStringList& uids);
    void forgetDestinations();

signals:
    void changed();

private:
    void readControls();

    LogFilter m_filter;
    QSet<QString> m_offered;
    QComboBox* m_events;
    QComboBox* m_destinations;
    QLineEdit* m_text;
    QPushButton* m_range;
};

} // namespace mqdesk
