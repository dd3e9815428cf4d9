#include "ui/pages/messages/messagedetail.h"

#include "index/explanation.h"
#include "index/headers.h"
#include "triage/story.h"
#include "ui/bodies/bodypane.h"
#include "ui/widgets/rowsmodel.h"
#include "ui/widgets/style.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QTableView>

namespace mqdesk {

namespace {
enum DetailTab { BodyTab, HeadersTab, PropertiesTab, ExceptionTab, StoryTab };
}

MessageDetail::MessageDetail(Shell& shell)
    : m_shell(shell), m_explanation(plainLabel()), m_showLog(new QPushButton(tr("Show in Log"))),
      m_tabs(new QTabWidget), m_headers(new RowsModel({tr("Header"), tr("Value")}, this)),
      m_properties(new RowsModel({tr("Property"), tr("Type"), tr("Value")}, this)), m_exception(new QPlainTextEdit),
      m_body(new BodyPane), m_story(new QPlainTextEdit)
{
    m_explanation->setObjectName(u"explanation"_s);
    m_showLog->setObjectName(u"showLogButton"_s);
    m_tabs->setObjectName(u"detailTabs"_s);
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_body, tr("Body"));
    m_tabs->setCornerWidget(m_body->controls());
    connect(m_tabs, &QTabWidget::currentChanged, this,
            [this](int tab) { m_body->controls()->setVisible(tab == BodyTab); });

    const auto addTable = [this](RowsModel* model, const QString& objectName, const QString& title,
                                 const QString& widestName) {
        auto* table = new QTableView;
        table->setModel(model);
        setUpTable(table, objectName, title);
        table->setTextElideMode(Qt::ElideMiddle);
        table->setColumnWidth(0, fontMetrics().horizontalAdvance(widestName) + 14);
        table->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(table, &QWidget::customContextMenuRequested, this, [this, table](const QPoint& at) {
            auto* menu = new QMenu(this);
            menu->setAttribute(Qt::WA_DeleteOnClose);
            menu->addActions(table->actions());
            const QString path = Field::propertyText(table->indexAt(at).siblingAtColumn(0).data().toString());
            if (const FieldValues values = MessageFields(m_message).values(Field::lenient(path)); !values.empty())
                emit menuOnValue(menu, path, values.front());
            menu->popup(table->viewport()->mapToGlobal(at));
        });
        m_tabs->addTab(table, title);
        return table;
    };
    addTable(m_headers, u"headerTable"_s, tr("Headers"), u"JMSDeliveryMode"_s);
    addTable(m_properties, u"propertyTable"_s, tr("Properties"), DmqProperty::Timestamp)
        ->setColumnWidth(1, fontMetrics().horizontalAdvance(u"boolean"_s) + 14);
    for (const auto& [text, name, title] :
         {std::tuple(m_exception, u"exceptionText"_s, tr("Exception")), {m_story, u"storyText"_s, tr("Story")}}) {
        text->setObjectName(name);
        text->setAccessibleName(title);
        text->setReadOnly(true);
        text->setTabChangesFocus(true);
        text->setTabStopDistance(2 * fontMetrics().height());
        m_tabs->addTab(text, title);
    }

    auto* head = new QHBoxLayout;
    head->addWidget(m_explanation, 1);
    head->addWidget(m_showLog, 0, Qt::AlignTop);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->setSpacing(2);
    layout->addLayout(head);
    layout->addWidget(m_tabs, 1);

    connect(m_showLog, &QPushButton::clicked, this,
            [this] { m_shell.goTo(Place(m_shell.place()), Shell::Tab::Log, m_message.id().text()); });
    connect(m_tabs, &QTabWidget::currentChanged, this, &MessageDetail::readStory);
    connect(m_body, &BodyPane::menuOnValue, this, &MessageDetail::menuOnValue);
    showHint({});
}

void MessageDetail::showHint(const QString& text, Tone tone)
{
    if (!std::exchange(m_message, {}).isNull())
        m_body->clear();
    setLabel(m_explanation, text, tone);
    m_tabs->hide();
    m_showLog->hide();
    // The table gets the room.
    setMaximumHeight(3 * fontMetrics().lineSpacing() + 12);
    setVisible(!text.isEmpty());
}

void MessageDetail::showMessage(const Packet& message, const MessageId& id, BrokerSession* session)
{
    m_message = message;
    m_id = id;
    m_session = session;
    const Properties properties = message.properties();
    m_showLog->setVisible(Death::of(properties) && session && session == m_shell.place().session
                          && !session->logFile().isEmpty());

    const auto headers = headerRows(message);
    m_headers->setRows(std::ssize(headers), [headers](int row) {
        return QStringList{headers[row].first, headers[row].second};
    });
    // The application's own come first.
    std::vector<Properties::Entry> sorted(properties.begin(), properties.end());
    std::ranges::sort(sorted, {}, [](const Properties::Entry& entry) {
        return std::pair(entry.first.startsWith(u"JMS"), entry.first);
    });
    m_properties->setRows(std::ssize(sorted), [sorted](int row) {
        return QStringList{sorted[row].first, propertyTypeName(sorted[row].second), propertyText(sorted[row].second)};
    });
    m_tabs->setTabText(PropertiesTab, tr("Properties (%1)").arg(sorted.size()));
    m_body->setMessage(message);
    explain();
    readStory();

    if (m_tabs->isHidden()) {
        setMaximumHeight(QWIDGETSIZE_MAX);
        m_tabs->show();
        show();
        emit grew();
    }
}

void MessageDetail::setExceptions(const QHash<MessageId, ExceptionMatch>& exceptions)
{
    if (std::exchange(m_exceptions, exceptions).value(m_id) != exceptions.value(m_id) && !m_message.isNull())
        explain();
}

void MessageDetail::explain()
{
    const auto death = Death::of(m_message.properties());
    const ExceptionMatch logged = m_exceptions.value(m_id);
    setLabel(m_explanation,
             death ? explainDeath(m_message, *death, logged)
                   : tr("Sent to %1 at %2.").arg(m_message.destination().name, shortTime(m_message.id().timestamp())),
             Tone::Normal);
    m_exception->setPlainText(death ? death->exception + logged.text() : QString());
    m_tabs->setTabVisible(ExceptionTab, !m_exception->document()->isEmpty());
}

void MessageDetail::showStory(bool isShown)
{
    m_tabs->setCurrentIndex(isShown ? StoryTab : BodyTab);
}

void MessageDetail::readStory()
{
    if (m_message.isNull() || m_tabs->currentIndex() != StoryTab)
        return;
    m_story->setPlainText(tr("Reading…"));
    BrokerSession& session = m_session ? *m_session : m_shell.lastSession();
    (session.isOnline() ? session.control() : m_shell.local())
        .run(
            this,
            [id = m_id, message = m_message, logged = m_exceptions.value(m_id)](AdminContext& context) {
                return storyOf(context, id, message, logged);
            },
            [this, id = m_id](const Result<std::vector<StoryEvent>>& events) {
                QStringList lines;
                for (const StoryEvent& event : events ? *events : std::vector<StoryEvent>())
                    lines += (event.time == 0 ? u"→"_s : shortTime(event.time)) + u"  "_s + oneLine(event.text, 1000);
                if (id == m_id)
                    m_story->setPlainText(events ? lines.join(u'\n') : events.error().message);
            });
}

void MessageDetail::saveBody()
{
    m_body->saveBody();
}

} // namespace mqdesk
