#include "ui/monitor/monitoring.h"

namespace mqdesk {

namespace {

QString whenFullText(const DestinationStatus& status)
{
    const LimitBehavior behavior = limitBehaviorOf(status.settings);
    if (status.key.isDeadMessageQueue())
        return behavior == LimitBehavior::RejectNewest
                   ? Tr::tr("When it is full, new dead messages are lost.")
                   : Tr::tr("When it is full, each new dead message pushes an older one out for good.");
    if (behavior == LimitBehavior::FlowControl)
        return Tr::tr("When it is full, producers wait.");
    if (behavior == LimitBehavior::RejectNewest)
        return Tr::tr("When it is full, new messages are refused.");
    return settingFlag(status.settings, DestinationProperty::UseDmq)
               ? Tr::tr("When it is full, each new message sends another to the dead message queue.")
               : Tr::tr("When it is full, each new message pushes another out for good.");
}

} // namespace

Monitoring::Monitoring(Desk& desk) : QObject(&desk), m_desk(desk) {}

std::vector<Page> Monitoring::pages()
{
    return {};
}

QWidget* Monitoring::newForecastBanner()
{
    auto* banner = new Banner;
    banner->setObjectName(u"forecast"_s);
    connect(&m_desk, &Desk::changed, banner, [this, banner] {
        const DestinationStatus* status = m_desk.place().status();
        if (!status || status->fullness().value_or(0) < 0.8)
            return banner->say(Tone::Info, {});
        const qint64 limit = settingNumber(status->settings, DestinationProperty::MaxMessages);
        const QString tightest = limit > 0 && double(status->messages) / double(limit) >= status->fullness()
                                     ? DestinationProperty::MaxMessages
                                     : DestinationProperty::MaxTotalBytes;
        const QString level =
            status->fullness() >= 1 ? tr("Full.") : tr("%1% full.").arg(int(status->fullness().value() * 100));
        banner->say(Tone::Warning, level + u' ' + whenFullText(*status), tr("Raise the Limit"),
                    [this, tightest] { m_desk.goTo(Place(m_desk.place()), Desk::Tab::Properties, tightest); });
    });
    return banner;
}

QWidget* Monitoring::newHealthPanel()
{
    return new QWidget;
}

int Monitoring::activeAlertCount() const
{
    return 0;
}

} // namespace mqdesk
