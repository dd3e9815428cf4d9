#include "ui/shell/stuckmessages.h"

#include "schema/brokerschema.h"

namespace mqdesk {

void moveToDeadMessages(Shell& shell, const Place& place, const std::vector<MessageId>& ids)
{
    if (!place.session || ids.empty())
        return;
    if (!isBuiltInBroker(place.session->properties()))
        return shell.notices().tell(Tone::Info, AdminClient::stuckMessageAdvice());
    QStringList subject{place.destination.uid()};
    for (const MessageId& id : ids)
        subject += id.text();
    const auto moved = std::make_shared<int>();
    const auto move = [key = place.destination, ids, moved](AdminClient& admin) -> Result<void> {
        for (const MessageId& id : ids) {
            MQ_TRY(admin.killMessage(key, id));
            ++*moved;
        }
        return {};
    };
    place.session->administer(
        u"reject msg"_s, subject.join(u' '), move, &shell, [&shell, moved](const Result<void>& outcome) {
            const QString text = Tr::tr("Moved %Ln message(s) to the dead messages.", nullptr, *moved);
            shell.notices().tell(outcome ? Tone::Success : Tone::Error,
                                 outcome ? text : text + u' ' + outcome.error().message);
        });
}

} // namespace mqdesk
