#include "ui/pages/cluster/clusterpage.h"

#include "base/bytesize.h"
#include "monitor/forecast.h"
#include "schema/brokerschema.h"
#include "ui/pages/cluster/clustercommands.h"
#include "ui/pages/messages/messagecommands.h"
#include "ui/widgets/columnfit.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/rowsmodel.h"

#include <QHeaderView>
#include <QHideEvent>
#include <QStackedWidget>
#include <QTableView>
#include <QVBoxLayout>

namespace mqdesk {

namespace {

const DestinationStatus* deadMessageQueueOf(const ClusterWatch::Member& member)
{
    return member.isOnline() ? member.session->find(DestinationKey::deadMessageQueue()) : nullptr;
}

QStringList memberCells(const ClusterWatch::Member& member)
{
    const QStringList known{member.reported.address, memberStateText(member.reported.state)};
    const DestinationStatus* dead = deadMessageQueueOf(member);
    if (!dead) {
        const QString problem = member.problem();
        return known + QStringList(4, u"–"_s) << (problem.isEmpty() ? Tr::tr("Connecting…") : problem);
    }
    const HeldAmounts held = heldAmounts(*dead);
    const Settings& properties = member.session->properties();
    return known
           + QStringList{held.messages, held.bytes, properties.value(BrokerProperty::InstanceName),
                         properties.value(BrokerProperty::Version),
                         member.isOwn ? Tr::tr("This connection") : Tr::tr("Connected")};
}

/// The first row stands for all.
std::vector<QStringList> memberRows(const std::vector<ClusterWatch::Member>& members)
{
    std::vector<QStringList> rows(1);
    DestinationStatus sum;
    int answering = 0;
    for (const ClusterWatch::Member& member : members) {
        rows.push_back(memberCells(member));
        if (const DestinationStatus* dead = deadMessageQueueOf(member)) {
            sum.messages += dead->messages;
            sum.bytes += dead->bytes;
            ++answering;
        }
    }
    rows.front() << Tr::tr("All members") << QString() << QLocale().toString(sum.messages)
                 << readableByteSize(sum.bytes) << QStringList(2)
                 << fillIn(Tr::tr("%L1 of %L2 connected"), answering, members.size());
    return rows;
}

} // namespace

ClusterPage::ClusterPage(Shell& shell, MessageCommands& messageCommands)
    : m_shell(shell), m_messageCommands(messageCommands), m_watch(new ClusterWatch(shell, this)),
      m_commands(new ClusterCommands(shell, *m_watch)), m_stack(new QStackedWidget), m_empty(new EmptyState)
{
    m_empty->setObjectName(u"noCluster"_s);
    m_stack->addWidget(m_empty);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_stack);
    connect(&shell, &Shell::changed, this, &ClusterPage::updateForShell);
    connect(m_watch, &ClusterWatch::changed, this, &ClusterPage::display);
}

void ClusterPage::showEvent(QShowEvent* /*event*/)
{
    updateForShell();
}

void ClusterPage::hideEvent(QHideEvent* event)
{
    // A minimised window may have a dialog open that needs its member.
    if (!event->spontaneous())
        m_watch->watch(nullptr);
}

void ClusterPage::updateForShell()
{
    if (isVisible())
        m_watch->watch(m_shell.place().isAdministered() ? m_shell.place().session.data() : nullptr);
}

void ClusterPage::buildContent()
{
    m_model = new RowsModel(
        {tr("Member"), tr("State"), tr("Dead messages"), tr("Size"), tr("Instance"), tr("Version"), tr("Connection")},
        this);
    m_table = new QTableView;
    m_table->setModel(m_model);
    setUpTable(m_table, u"memberTable"_s, tr("Members of the cluster"));
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_table->addActions(m_commands->memberActions());
    m_missing = new Banner;
    m_missing->setObjectName(u"missingMembers"_s);
    m_messages = m_messageCommands.newBrowser(MessageBrowser::Scope::Cluster);
    m_messages->layout()->setContentsMargins({});
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        const QModelIndexList selected = m_table->selectionModel()->selectedRows();
        choose(selected.isEmpty() || selected.front().row() == 0 ? QString() : m_rows[selected.front().row()].front());
    });
    connect(m_table, &QTableView::doubleClicked, m_commands, &ClusterCommands::openMember, Qt::QueuedConnection);

    m_content = new QWidget;
    auto* layout = new QVBoxLayout(m_content);
    layout->setContentsMargins({});
    layout->addWidget(m_table);
    layout->addWidget(m_missing);
    layout->addWidget(m_messages, 1);
    m_stack->addWidget(m_content);
}

void ClusterPage::choose(const QString& address)
{
    if (std::exchange(m_chosen, address) == address)
        return;
    updateBrowser();
    m_commands->chooseMember(address);
}

void ClusterPage::updateBrowser()
{
    std::map<QString, QPointer<BrokerSession>> members;
    for (const ClusterWatch::Member& member : m_watch->members()) {
        if (m_chosen.isEmpty() || m_chosen == member.reported.address)
            members.emplace(member.reported.address, member.session);
    }
    if (m_messages)
        m_messages->setMembers(members);
}

void ClusterPage::display()
{
    const bool isCluster = !m_watch->members().empty();
    if (isCluster && !m_content)
        buildContent();
    if (!m_watch->find(m_chosen))
        choose({});
    updateBrowser();
    if (isCluster)
        showMembers();
    else
        sayWhyEmpty();
    m_stack->setCurrentWidget(isCluster ? m_content : m_empty);
}

void ClusterPage::showMembers()
{
    constexpr int MostRowsInView = 7;
    QStringList missing;
    QString firstMissing;
    for (const ClusterWatch::Member& member : m_watch->members()) {
        if (member.problem().isEmpty())
            continue;
        missing += tr("The dead messages of %1 are missing here. %2")
                       .arg(oneLine(member.reported.address, 80), oneLine(member.problem(), 400));
        firstMissing = missing.size() == 1 ? member.reported.address : firstMissing;
    }
    m_missing->say(Tone::Warning, missing.join(u'\n'), tr("Test the Connection…"),
                   [this, firstMissing] { m_commands->testMember(firstMissing); });

    const std::vector<QStringList> rows = memberRows(m_watch->members());
    if (rows == m_rows)
        return;
    const bool keepsItsMembers = std::ranges::equal(
        rows, m_rows, {}, [](const QStringList& row) { return row.front(); },
        [](const QStringList& row) { return row.front(); });
    m_rows = rows;
    if (keepsItsMembers) {
        emit m_model->dataChanged(m_model->index(0, 0),
                                  m_model->index(m_model->rowCount() - 1, m_model->columnCount() - 1));
    } else {
        const auto chosen = std::ranges::find_if(rows, [this](const QStringList& row) { return row[0] == m_chosen; });
        m_model->setRows(std::ssize(rows), [this](int row) { return m_rows[row]; });
        m_table->selectRow(chosen == rows.end() ? 0 : int(chosen - rows.begin()));
    }
    widenColumnsToContents(*m_table);
    m_table->setFixedHeight(m_table->horizontalHeader()->sizeHint().height() + 2 * m_table->frameWidth()
                            + std::min(m_model->rowCount(), MostRowsInView) * m_table->rowHeight(0));
}

void ClusterPage::sayWhyEmpty()
{
    const BrokerSession* broker = m_watch->broker();
    if (!broker || !broker->isOnline())
        m_empty->say(tr("Not connected"), tr("Members appear here once the broker is running and connected."));
    else if (!m_watch->problem().isEmpty())
        m_empty->say(tr("The members cannot be read"), m_watch->problem());
    else if (!m_watch->hasAnswer())
        m_empty->say(tr("Reading…"), {});
    else
        m_empty->say(tr("This broker is not in a cluster"),
                     broker->isBuiltIn()
                         ? tr("The built-in broker never joins a cluster. Connect to any member of an Open MQ cluster "
                              "to see all members and their dead messages together.")
                         : tr("It knows of no other member. In a cluster (imq.cluster.brokerlist), this page shows "
                              "all members and their dead messages together."),
                     tr("Show Its Dead Messages"), [this] { m_shell.actions().showDeadMessages->trigger(); });
}

} // namespace mqdesk
