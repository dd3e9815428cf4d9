#include "ui/window/gotobox.h"

#include "base/textforms.h"
#include "schema/brokerschema.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace mqdesk {

namespace {

constexpr size_t MostMatches = 200;

} // namespace

GoToBox::GoToBox(Shell& shell) : QDialog(shell.window()), m_typed(new QLineEdit), m_matches(new QTreeWidget)
{
    setWindowTitle(tr("Go to Anything"));
    setObjectName(u"goToBox"_s);
    setAttribute(Qt::WA_DeleteOnClose);
    resize(120 * fontMetrics().averageCharWidth(), 24 * fontMetrics().height());
    m_typed->setObjectName(u"goToText"_s);
    m_typed->setPlaceholderText(tr("A destination, a broker or a command"));
    m_typed->setAccessibleName(m_typed->placeholderText());
    m_typed->installEventFilter(this);
    m_matches->setObjectName(u"goToMatches"_s);
    m_matches->setAccessibleName(tr("Matches"));
    m_matches->setColumnCount(2);
    m_matches->setHeaderHidden(true);
    m_matches->setRootIsDecorated(false);
    m_matches->setFocusPolicy(Qt::NoFocus);
    m_matches->setColumnWidth(0, width() * 3 / 5);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_typed);
    layout->addWidget(m_matches);

    collectPlaces(shell);
    for (const QAction* entry : shell.window()->findChild<QMenuBar*>()->actions())
        collectCommands(*entry->menu(), menuTitle(entry->text()));
    connect(m_typed, &QLineEdit::textChanged, this, &GoToBox::narrow);
    connect(m_typed, &QLineEdit::returnPressed, this, &GoToBox::accept);
    connect(m_matches, &QTreeWidget::itemClicked, this, &GoToBox::accept);
    narrow({});
}

void GoToBox::collectPlaces(Shell& shell)
{
    const auto add = [&](const QString& name, const QString& context, const QString& icon, const Place& place) {
        const bool needsBroker = place.session != nullptr;
        m_targets.push_back({name, context, icon, [&shell, place, needsBroker] {
                                 if (place.session || !needsBroker)
                                     shell.goTo(place, place.source() ? Shell::Tab::Messages : Shell::Tab::Overview);
                             }});
    };
    for (BrokerSession* session : shell.sessions()) {
        add(session->name(), session->address(), u"broker"_s, Place::of(session));
        add(tr("Dead messages"), tr("mq.sys.dmq on %1").arg(session->name()), u"dead"_s,
            Place::deadMessagesOf(session));
        if (isBuiltInBroker(session->properties()))
            add(tr("Trace"), session->name(), u"trace"_s, {Place::Kind::Trace, session});
        for (const DestinationStatus& status : session->destinations()) {
            if (!status.key.isDeadMessageQueue())
                add(status.key.name, session->name(), status.key.isQueue() ? u"queue"_s : u"topic"_s,
                    Place::of(session, status.key));
        }
    }
    add(tr("Alerts"), {}, u"alerts"_s, {Place::Kind::Alerts});
    add(tr("Rules"), {}, u"rules"_s, {Place::Kind::Rules});
    add(tr("Archive"), {}, u"archive"_s, {Place::Kind::Archive});
    add(tr("History"), {}, u"history"_s, {Place::Kind::History});
    for (const Place& file : shell.filePlaces())
        add(QFileInfo(file.path).fileName(), QFileInfo(file.path).path(), u"file"_s, file);
}

void GoToBox::collectCommands(const QMenu& menu, const QString& path)
{
    for (QAction* action : menu.actions()) {
        if (action->isSeparator() || !action->isEnabled() || action->objectName() == u"goToAction")
            continue;
        if (action->menu()) {
            collectCommands(*action->menu(), path + u" ▸ "_s + menuTitle(action->text()));
            continue;
        }
        m_targets.push_back({menuTitle(action->text()),
                             path + u"    "_s + action->shortcut().toString(QKeySequence::NativeText), u"command"_s,
                             [action = QPointer(action)] {
                                 if (action)
                                     action->trigger();
                             }});
    }
}

void GoToBox::narrow(const QString& typed)
{
    const QString wanted = foldedText(typed).simplified();
    const QStringList words = wanted.split(u' ', Qt::SkipEmptyParts);
    std::vector<std::pair<int, size_t>> ranked;
    for (size_t index = 0; index < m_targets.size(); ++index) {
        const QString name = foldedText(m_targets[index].name);
        const QString whole = name + u' ' + foldedText(m_targets[index].context);
        if (std::ranges::all_of(words, [&](const QString& word) { return whole.contains(word); }))
            ranked.emplace_back(int(name != wanted) + int(!name.startsWith(wanted)) + int(!name.contains(wanted)),
                                index);
    }
    std::ranges::sort(ranked);
    ranked.resize(std::min(ranked.size(), MostMatches));

    m_matches->clear();
    for (const auto& [rank, index] : ranked) {
        const Target& target = m_targets[index];
        auto* item = new QTreeWidgetItem(m_matches, {oneLine(target.name, 200), oneLine(target.context, 200)});
        item->setIcon(0, appIcon(target.icon));
        item->setForeground(1, toneColor(Tone::Quiet, palette()));
        item->setData(0, Qt::UserRole, qulonglong(index));
    }
    m_matches->setCurrentItem(m_matches->topLevelItem(0));
}

bool GoToBox::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const QList<int> forTheList{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown};
    return event->type() == QEvent::KeyPress && forTheList.contains(static_cast<QKeyEvent*>(event)->key())
           && QCoreApplication::sendEvent(m_matches, event);
}

void GoToBox::accept()
{
    if (const QTreeWidgetItem* item = m_matches->currentItem()) {
        QDialog::accept();
        m_targets[item->data(0, Qt::UserRole).toULongLong()].reach();
    }
}

} // namespace mqdesk
