#include "ui/pages/messages/messagedetail.h"

#include "index/explanation.h"
#include "index/headers.h"
#include "ui/bodies/bodypane.h"
#include "ui/widgets/rowsmodel.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSplitter>
#include <QTabWidget>
#include <QTableView>
#include <QVBoxLayout>

namespace mqdesk {

namespace {
enum DetailTab { HeadersTab, PropertiesTab, ExceptionTab };
}

MessageDetail::MessageDetail(Shell& shell)
    : m_shell(shell), m_explanation(plainLabel()), m_editOrigin(new QPushButton),
      m_showLog(new QPushButton(tr("Show in Log"))), m_parts(new QSplitter), m_tabs(new QTabWidget),
      m_headers(new RowsModel({tr("Header"), tr("Value")}, this)),
      m_properties(new RowsModel({tr("Property"), tr("Type"), tr("Value")}, this)), m_exception(new QPlainTextEdit),
      m_body(new BodyPane)
{
    m_explanation->setObjectName(u"explanation"_s);
    m_explanation->setAlignment(Qt::AlignTop);
    m_explanation->setMinimumHeight(2 * fontMetrics().lineSpacing() + 2);
    m_editOrigin->setObjectName(u"editOriginButton"_s);
    m_showLog->setObjectName(u"showLogButton"_s);
    m_exception->setObjectName(u"exceptionText"_s);
    m_exception->setAccessibleName(tr("Exception"));
    m_exception->setReadOnly(true);
    m_exception->setTabChangesFocus(true);
    const auto addTable = [this](RowsModel* model, const QString& objectName, const QString& title,
                                 const QString& widestName) {
        auto* table = new QTableView;
        table->setModel(model);
        setUpTable(table, objectName, title);
        table->setTextElideMode(Qt::ElideMiddle);
        table->setColumnWidth(0, fontMetrics().horizontalAdvance(widestName) + 14);
        m_tabs->addTab(table, title);
        return table;
    };
    addTable(m_headers, u"headerTable"_s, tr("Headers"), u"JMSDeliveryMode"_s);
    addTable(m_properties, u"propertyTable"_s, tr("Properties"), DmqProperty::Timestamp)
        ->setColumnWidth(1, fontMetrics().horizontalAdvance(u"boolean"_s) + 14);
    m_tabs->addTab(m_exception, tr("Exception"));
    m_tabs->setObjectName(u"detailTabs"_s);
    m_tabs->setDocumentMode(true);
    m_parts->addWidget(m_tabs);
    m_parts->addWidget(m_body);
    m_parts->setSizes({5000, 5000});

    auto* head = new QHBoxLayout;
    head->addWidget(m_explanation, 1);
    head->addWidget(m_editOrigin, 0, Qt::AlignTop);
    head->addWidget(m_showLog, 0, Qt::AlignTop);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->addLayout(head);
    layout->addWidget(m_parts, 1);

    connect(m_editOrigin, &QPushButton::clicked, this, [this] {
        m_shell.goTo(Place::of(m_shell.place().session, m_origin), Shell::Tab::Properties, QString(m_setting));
    });
    connect(m_showLog, &QPushButton::clicked, this,
            [this] { m_shell.goTo(Place(m_shell.place()), Shell::Tab::Log, m_message.id().text()); });
    showHint({});
}

/// Gives the room of the message's parts to the table above.
void MessageDetail::showTextAlone(const QString& text, Tone tone)
{
    if (!std::exchange(m_message, {}).isNull())
        m_body->clear();
    setLabel(m_explanation, text, tone);
    m_parts->hide();
    setMaximumHeight(3 * fontMetrics().lineSpacing() + 12);
}

void MessageDetail::showHint(const QString& text, Tone tone)
{
    showTextAlone(text, tone);
    offerLinks({}, {});
}

void MessageDetail::showCause(const Cause& cause)
{
    const BrokerSession* session = m_shell.place().session;
    showTextAlone(explainCause(cause, m_shell.place().isAdministered() ? session->find(cause.key.origin) : nullptr),
                  Tone::Normal);
    offerLinks(cause.key.origin, cause.key.reason);
}

void MessageDetail::showMessage(const Packet& message, bool isHere)
{
    m_message = message;
    const Properties properties = message.properties();
    const auto death = Death::of(properties);
    setLabel(m_explanation,
             death ? explainDeath(message, *death)
                   : tr("Sent to %1 at %2.").arg(message.destination().name, shortTime(message.id().timestamp())),
             Tone::Normal);
    offerLinks(death ? std::optional(message.destination()) : std::nullopt, death ? death->reason : DeathReason::Error);

    if (!isHere)
        m_showLog->hide();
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
    m_exception->setPlainText(death ? death->exception : QString());
    m_tabs->setTabVisible(ExceptionTab, death && !death->exception.isEmpty());
    m_body->setMessage(message);
    if (m_parts->isHidden()) {
        setMaximumHeight(QWIDGETSIZE_MAX);
        m_parts->show();
        emit grew();
    }
}

void MessageDetail::offerLinks(const std::optional<DestinationKey>& origin, DeathReason reason)
{
    const BrokerSession* session = m_shell.place().session;
    m_origin = origin.value_or(DestinationKey());
    m_setting = settingBehind(reason);
    const QString name = buttonText(oneLine(m_origin.name, 24));
    m_editOrigin->setText(m_setting.isEmpty() ? tr("Settings of %1").arg(name) : tr("Edit the Limit of %1").arg(name));
    m_editOrigin->setVisible(origin && m_shell.place().isAdministered() && session->find(*origin));
    m_showLog->setVisible(origin && session && !m_message.isNull() && !session->logFile().isEmpty());
}

void MessageDetail::saveBody()
{
    m_body->saveBody();
}

} // namespace mqdesk
