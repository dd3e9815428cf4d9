#pragma once

#include "ui/shell/brokersession.h"

#include <QComboBox>

namespace mqdesk {

/// Picks one of a broker's destinations, or takes the name of a new queue; `T:NAME` is a new topic.
class DestinationBox : public QComboBox
{
    Q_OBJECT

public:
    explicit DestinationBox(QWidget* parent = nullptr);

    /// `noneLabel`, if not empty, is a first entry that stands for no destination.
    void offer(const BrokerSession& session, const QString& noneLabel = {});
    void choose(const DestinationKey& key);
    /// Absent for the first entry and for no text.
    std::optional<DestinationKey> chosen() const;

private:
    QString m_noneLabel;
};

} // namespace mqdesk
