#include "ui/pages/properties/propertypage.h"

#include "admin/bulkupdate.h"
#include "index/explanation.h"
#include "schema/brokerschema.h"
#include "schema/imqcmdline.h"
#include "ui/pages/properties/propertyform.h"
#include "ui/widgets/commandline.h"

#include <QKeyEvent>
#include <QPushButton>
#include <QScrollArea>
#include <QStackedLayout>
#include <QTabBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace mqdesk {

PropertyPage::PropertyPage(Shell& shell, QWidget* allProperties)
    : m_shell(shell), m_views(new QTabBar), m_readOnlyBanner(new Banner), m_scroller(new QScrollArea),
      m_outcome(new Banner), m_command(new CommandLine), m_revert(new QPushButton(tr("&Revert"))),
      m_apply(new QPushButton(tr("&Apply")))
{
    m_scroller->setWidgetResizable(true);
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    m_outcome->setObjectName(u"propertyOutcome"_s);
    m_autoCreated->setObjectName(u"autoCreated"_s);
    m_effects->setObjectName(u"changeEffects"_s);
    m_apply->setObjectName(u"applyButton"_s);
    makeMainAction(m_apply);
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_command, 1);
    foot->addSpacing(16);
    foot->addWidget(m_revert);
    foot->addWidget(m_apply);
    auto* editor = new QWidget;
    auto* editorLayout = new QVBoxLayout(editor);
    editorLayout->addWidget(m_readOnlyBanner);
    editorLayout->addWidget(m_autoCreated);
    editorLayout->addWidget(m_scroller, 1);
    editorLayout->addWidget(m_effects);
    editorLayout->addWidget(m_outcome);
    editorLayout->addLayout(foot);
    m_readOnlyBanner->setObjectName(u"pageBanner"_s);
    m_views->setAccessibleName(tr("Which properties"));
    m_views->setExpanding(false);
    m_views->setDocumentMode(true);
    m_views->addTab(tr("Common"));
    m_views->addTab(tr("All"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_views);
    auto* stack = new QStackedLayout;
    layout->addLayout(stack, 1);
    stack->addWidget(editor);
    stack->addWidget(allProperties);

    connect(m_views, &QTabBar::currentChanged, stack, &QStackedLayout::setCurrentIndex);

    connect(m_apply, &QPushButton::clicked, this, &PropertyPage::apply);
    connect(m_revert, &QPushButton::clicked, this, [this] { m_form->revert(); });
    connect(&shell, &Shell::changed, this, &PropertyPage::updateForShell);
    updateForShell();
}

std::optional<DestinationKey> PropertyPage::destination() const
{
    return m_place.isDestination() ? std::optional(m_place.destination) : std::nullopt;
}

void PropertyPage::updateForShell()
{
    if (!m_shell.place().session)
        return;
    if (!m_form || m_place != m_shell.place()) {
        if (m_form && !m_form->changes().isEmpty() && m_form->changes() != m_sent)
            m_shell.notices().tell(Tone::Info,
                                   tr("You left without applying %1.").arg(settingsText(m_form->changes())));
        m_place = m_shell.place();
        m_applied.clear();
        m_views->setVisible(m_place.isBroker());
        if (!m_place.isBroker())
            m_views->setCurrentIndex(0);
        m_form = new PropertyForm(destination(), PropertyForm::Purpose::Update);
        m_scroller->setWidget(m_form);
        // A new widget joins the end of the tab order, so the footer is put behind the form again.
        QWidget* previous = m_form->findChildren<QToolButton*>().constLast();
        for (QWidget* next :
             m_command->findChildren<QWidget*>(Qt::FindDirectChildrenOnly) + QList<QWidget*>{m_revert, m_apply})
            setTabOrder(std::exchange(previous, next), next);
        m_outcome->say(Tone::Info, {});
        connect(m_form, &PropertyForm::edited, this, &PropertyPage::updateButtons);
    }
    const DestinationStatus* status = m_place.status();
    const bool isKnown = m_place.session->isOnline() && (status || !m_place.isDestination());
    if (isKnown)
        m_form->setCurrent(status ? status->settings : m_place.session->properties());
    enableForm(isKnown);
    m_form->setReadOnly(!m_place.session->mayAdminister());
    m_readOnlyBanner->say(Tone::Info, administrationBarrier(*m_place.session));
    showAutoCreated();
    updateButtons();
}

void PropertyPage::showAutoCreated()
{
    const DestinationStatus* status = m_place.status();
    const bool isAutoCreated = status && status->autoCreated && !m_place.isDeadMessageQueue() && !status->temporary;
    const Settings& properties = m_place.session->properties();
    if (status)
        m_form->setDefaults(isAutoCreated ? autoCreatedSettings(status->key, properties)
                                          : destinationDefaults(status->key));
    if (!isAutoCreated)
        return m_autoCreated->say(Tone::Info, {});
    const qint64 seconds = effectiveValue(properties, *findSpec(brokerSpecs(), BrokerProperty::ReapTime)).toLongLong();
    const QString text =
        tr("This destination is auto-created. After %1 without messages and clients the broker removes "
           "it, and your changes with it.")
            .arg(durationText(1000 * seconds));
    const DestinationKey key = status->key;
    if (!m_place.session->mayAdminister() || !checkDestinationName(key.name))
        return m_autoCreated->say(Tone::Info, text);
    if (status->messages + status->producers + status->consumers > 0)
        return m_autoCreated->say(Tone::Info,
                                  text + u' ' + tr("You can make it permanent here once it is empty and unused."));
    const auto replace = [this, key, session = m_place.session] {
        if (session)
            session->administer(
                u"create dst"_s, key.uid(), [key](AdminClient& admin) { return makePermanent(admin, key); }, this,
                [this, key](const Result<void>& outcome) {
                    m_shell.notices().tell(outcome ? Tone::Success : Tone::Error,
                                           outcome ? tr("%1 is permanent now.").arg(key.name)
                                                   : outcome.error().message);
                });
    };
    m_autoCreated->say(Tone::Info, text, tr("Make Permanent…"), [this, key, replace] {
        confirm(this, tr("Make %1 permanent?").arg(key.name),
                tr("It is destroyed and created again with the same properties, unless it is in use by then."),
                tr("&Make Permanent"), replace);
    });
}

/// Restores the focus afterwards, because "Allow changes" reconnects, and so disables the form in the middle of an
/// edit.
void PropertyPage::enableForm(bool isEnabled)
{
    if (QWidget* focused = window()->focusWidget(); !isEnabled && m_form->isAncestorOf(focused))
        m_editorToRefocus = focused;
    m_form->setEnabled(isEnabled);
    if (isEnabled && m_editorToRefocus) {
        if (m_editorToRefocus->isVisible())
            m_editorToRefocus->setFocus(Qt::TabFocusReason);
        m_editorToRefocus.clear();
    }
}

void PropertyPage::focusProperty(const QString& name)
{
    m_views->setCurrentIndex(name == EveryPropertySubject ? 1 : 0);
    if (m_form && name != EveryPropertySubject)
        m_form->focusProperty(name);
}

void PropertyPage::keyPressEvent(QKeyEvent* event)
{
    if (m_apply->isVisible() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        m_apply->click();
    else
        QWidget::keyPressEvent(event);
}

void PropertyPage::updateButtons()
{
    const Settings changes = m_form->changes();
    const QString address = m_place.session ? m_place.session->address() : QString();
    const bool mayApply = m_form->isEnabled() && m_place.session && m_place.session->mayAdminister();
    m_apply->setEnabled(mayApply && !changes.isEmpty() && !m_form->hasErrors());
    m_revert->setEnabled(!changes.isEmpty() || m_form->hasErrors());
    const DestinationStatus* status = changes.isEmpty() ? nullptr : m_place.status();
    m_effects->say(status && !evictionWarning(*status, changes).isEmpty() ? Tone::Warning : Tone::Info,
                   status ? changeEffects(*status, changes).join(u' ') : QString());
    const Settings& shown = changes.isEmpty() ? m_applied : changes;
    m_command->setCommand(address.isEmpty()
                              ? QString()
                              : imqcmdLine(shown.isEmpty() ? u"query"_s : u"update"_s, address, destination(), shown));
}

void PropertyPage::apply()
{
    const Settings changes = m_form->changes();
    QStringList warnings = lossWarnings(m_place.isDestination() ? destinationSpecs() : brokerSpecs(), changes);
    if (const DestinationStatus* status = m_place.status())
        warnings += evictionWarning(*status, changes);
    warnings.removeAll(QString());
    if (warnings.isEmpty())
        return send(changes);
    const QString name = m_place.isDestination() ? m_place.destination.name : m_place.session->name();
    confirm(this, tr("Apply this, although %1 may lose data?").arg(name), warnings.join(u"\n\n"), tr("&Apply"),
            [this, changes] { send(changes); });
}

void PropertyPage::send(const Settings& changes)
{
    m_sent = changes;
    const auto key = destination();
    const auto change = [key, changes](AdminClient& admin) {
        return key ? admin.update(*key, changes) : admin.updateBroker(changes);
    };
    m_place.session->administer(
        key ? u"update dst"_s : u"update bkr"_s, (key ? key->uid() + u' ' : QString()) + settingsText(changes), change,
        this, [this, changes, place = m_place](const Result<void>& outcome) {
            if (place == m_place) {
                m_outcome->say(outcome ? Tone::Success : Tone::Error,
                               outcome ? tr("Applied %1.").arg(settingsText(changes)) : outcome.error().message);
                m_applied = outcome ? changes : Settings();
                updateButtons();
            } else if (!outcome) {
                m_shell.notices().tell(Tone::Error, outcome.error().message);
            }
        });
}

} // namespace mqdesk
