#pragma once

#include "openmq/connectiontest.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace mqdesk {

/// The steps of a connection test, the cause of a failure, and a certificate that the user may choose to trust.
class ConnectionTestView : public QWidget
{
    Q_OBJECT

public:
    ConnectionTestView();

    void showWaiting();
    void showProblem(const QString& text);
    /// A certificate that differs from a pinned one is never offered.
    void showTests(const std::vector<ServiceTest>& tests, bool hasPin);

signals:
    void trusted(const QString& fingerprint);

private:
    void showTexts(const QString& steps, const QString& problem, const QString& certificate = {});

    QLabel* m_steps;
    QLabel* m_problem;
    QLabel* m_certificate;
    QPushButton* m_trust;
    QString m_fingerprint;
};

} // namespace mqdesk
