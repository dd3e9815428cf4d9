#include "ui/shell/fixoffer.h"

#include "schema/imqcmdline.h"

#include <QClipboard>
#include <QGuiApplication>

namespace mqdesk {

namespace {

void applyFix(Shell& shell, BrokerSession& session, const Fix& fix, const std::function<void()>& applied)
{
    const QString change = settingsText(fix.settings);
    session.administer(
        fix.destination ? u"update dst"_s : u"update bkr"_s,
        fix.destination ? fix.destination->uid() + u' ' + change : change,
        [fix](AdminClient& admin) { return fix.apply(admin); }, &shell.notices(),
        [&shell, change, applied](const Result<void>& outcome) {
            shell.notices().tell(outcome ? Tone::Success : Tone::Error,
                                 outcome ? Tr::tr("Applied %1.").arg(change) : outcome.error().message);
            if (outcome)
                applied();
        });
}

} // namespace

void offerFix(Banner& banner, Shell& shell, BrokerSession& session, Tone tone, const QString& text, const Fix& fix,
              const std::function<void()>& applied)
{
    const QString line = imqcmdLine(u"update"_s, session.address(), fix.destination, fix.settings);
    if (fix.settings.isEmpty())
        return banner.say(tone, text);
    if (!session.mayAdminister()) {
        return banner.say(tone, text, Tr::tr("Copy the Fix"), [&shell, line] {
            QGuiApplication::clipboard()->setText(line);
            shell.notices().tell(Tone::Info, Tr::tr("This connection is read-only. Copied: %1").arg(line));
        });
    }
    const QString change = settingsText(fix.settings);
    const QString question = fix.destination
                                 ? Tr::tr("Set %1 for %2 on %3?").arg(change, fix.destination->name, session.name())
                                 : Tr::tr("Set %1 on %2?").arg(change, session.name());
    const auto tellCaller = [applied, offered = QPointer(&banner)] {
        if (offered && applied)
            applied();
    };
    const auto apply = [&shell, fix, tellCaller, broker = QPointer(&session)] {
        if (broker)
            applyFix(shell, *broker, fix, tellCaller);
    };
    banner.say(tone, text, fix.label + u'…', [&banner, question, line, label = fix.label, apply] {
        confirm(banner.window(), question, Tr::tr("It takes effect at once, as would:\n%1").arg(line), label, apply);
    });
}

} // namespace mqdesk
