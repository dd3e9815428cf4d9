#include "ui/pages/messages/messagebrowser.h"

#include "fields/fieldquery.h"
#include "ui/pages/messages/causelist.h"
#include "ui/pages/messages/findingpane.h"
#include "ui/pages/messages/grouppane.h"
#include "ui/pages/messages/messagedetail.h"
#include "ui/pages/messages/messagepanes.h"
#include "ui/pages/messages/messagetable.h"
#include "ui/widgets/widgets.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QRegularExpression>

namespace mqdesk {

// What the browser offers on a value or a pattern.

namespace {

/// Only where the field has that value, since a path may have several.
RepairEditor::Start replacing(const QString& path, const FieldValue& value)
{
    static const QRegularExpression special(uR"([\\^$.|?*+()\[\]{}])"_s);
    if (!value.isScalar())
        return {Edit::Kind::Set, path};
    QString pattern;
    for (const QChar c : value.text)
        pattern += special.match(QString(c)).hasMatch() ? u'\\' + QString(c) : QString(c);
    return {Edit::Kind::Replace, path, QString(value.text).replace(u'\\', u"\\\\"_s), u'^' + pattern + u'$'};
}

RepairEditor::Start startFor(const Pattern& pattern)
{
    switch (pattern.kind) {
    case Pattern::Kind::Value:
        return replacing(pattern.field, pattern.value);
    case Pattern::Kind::Missing:
        return {Edit::Kind::Set, pattern.field};
    case Pattern::Kind::Present:
        return {Edit::Kind::Unset, pattern.field};
    case Pattern::Kind::Unparsed:
        return {Edit::Kind::Replace, u"body"_s};
    default:
        return {Edit::Kind::Replace, pattern.field};
    }
}

} // namespace

void MessageBrowser::connectFieldMenus()
{
    GroupPane* groups = &m_panes->groups();
    FindingPane* finding = &m_panes->finding();
    connect(&detail(), &MessageDetail::menuOnValue, this, &MessageBrowser::addFieldActions);
    connect(groups, &GroupPane::menuOnValue, this, &MessageBrowser::addFieldActions);
    connect(groups, &GroupPane::valueActivated, this,
            [this](const QString& path, const FieldValue& value) { filterBy(valueCondition(path, value)); });
    connect(finding, &FindingPane::repairChosen, this, [this, finding](const Pattern& pattern) {
        emit finding->filterChosen(pattern.query);
        repairListed(startFor(pattern));
    });
}

void MessageBrowser::addFieldActions(QMenu* menu, const QString& path, const FieldValue& value)
{
    QAction* first = menu->actions().value(0);
    const auto add = [&](const QString& name, const QString& text, const std::function<void()>& command) {
        auto* action = new QAction(text, menu);
        action->setObjectName(name);
        connect(action, &QAction::triggered, this, command);
        menu->insertAction(first, action);
    };
    const QString shown = buttonText(oneLine(valueCondition(path, value), 60));
    add(u"filterByValue"_s, tr("Filter: %1").arg(shown), [=, this] { filterBy(valueCondition(path, value)); });
    add(u"excludeValue"_s, tr("Exclude"), [=, this] { filterBy(valueCondition(path, value, true)); });
    add(u"addAsColumn"_s, tr("Add as Column"), [=, this] { m_table->addColumn(path); });
    add(u"groupByField"_s, tr("Group By"), [=, this] { m_panes->groups().groupBy(path); });
    if (value.apparentType() == FieldType::Number) {
        add(u"sumField"_s, tr("Sum"), [=, this] { m_panes->groups().sum(path); });
    }
    if (m_shell.actions().repair->isEnabled() && Edit::create(Edit::Kind::Set, path)
        && (value.isScalar() || value.type == FieldType::Null)) {
        add(u"repairValue"_s, tr("Repair All with This Value…"), [=, this] {
            filterBy(valueCondition(path, value));
            repairListed(replacing(path, value));
        });
    }
    add(u"copyPath"_s, tr("Copy Path"), [path] { QGuiApplication::clipboard()->setText(path); });
    menu->insertSeparator(first);
}

void MessageBrowser::filterBy(const QString& condition)
{
    m_filters->setSearch(narrowedQuery(m_filters->search(), condition));
}

void MessageBrowser::repairListed(const RepairEditor::Start& start)
{
    m_table->clearSelection();
    m_toRepair = start;
}

QString MessageBrowser::filterText() const
{
    const MessageQuery asked = query();
    const QString typed = asked.where.isEmpty() ? asked.text : asked.where;
    return asked.selector.isEmpty() ? typed : narrowedQuery(typed, u'(' + asked.selector + u')');
}

QString MessageBrowser::subjectFlags() const
{
    constexpr qsizetype MostIds = 200;
    const MessageQuery asked = query();
    QStringList words;
    const auto add = [&](const QString& flag, const QStringList& values) {
        for (const QString& value : values) {
            if (!value.isEmpty())
                words << flag << shellWord(value);
        }
    };
    if (selectedCount() > MostIds)
        return {};
    if (selectedCount() > 0) {
        for (const SummaryPtr& message : subjects().summaries())
            add(u"--id"_s, {message->id.text()});
        return words.join(u' ');
    }
    const auto time = [](EpochMs moment) {
        return moment == 0 ? QString() : QDateTime::fromMSecsSinceEpoch(moment).toUTC().toString(Qt::ISODateWithMs);
    };
    add(u"--app-log"_s, asked.filters() ? asked.serverLogs : QStringList());
    add(u"--cause"_s, asked.causes);
    add(u"--where"_s, {asked.where});
    add(u"--search"_s, {asked.text});
    add(u"--selector"_s, {asked.selector});
    add(u"--since"_s, {time(asked.from)});
    add(u"--until"_s, {time(asked.until)});
    return words.isEmpty() ? u"--all"_s : words.join(u' ');
}

} // namespace mqdesk
