#include "ui/pages/messages/changepreview.h"

#include "ui/bodies/differenceview.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSpinBox>

namespace mqdesk {

ChangePreview::ChangePreview() : m_summary(plainLabel()), m_number(new QSpinBox), m_difference(new DifferenceView)
{
    m_summary->setObjectName(u"repairSummary"_s);
    m_number->setObjectName(u"previewNumber"_s);
    m_number->setAccessibleName(tr("The message to show"));
    //: Stands before a number
    m_number->setPrefix(tr("Message "));
    m_number->hide();
    auto* head = new QHBoxLayout;
    head->addWidget(m_summary, 1);
    head->addWidget(m_number);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(head);
    layout->addWidget(m_difference);
    connect(m_number, &QSpinBox::valueChanged, this, &ChangePreview::showMessage);
}

QList<MessageId> ChangePreview::inOrder(const Summaries& messages, const RepairPreview& repair)
{
    std::array<QList<MessageId>, 3> ranks;
    for (const SummaryPtr& message : messages)
        ranks[repair.changed.contains(message->id) ? 0 : repair.faults.contains(message->id) ? 2 : 1] += message->id;
    return ranks[0] + ranks[1] + ranks[2];
}

void ChangePreview::preview(Worker& worker, const SendRequest& request, const QList<MessageId>& ids,
                            const RepairPreview& repair)
{
    m_worker = &worker;
    m_request = request;
    m_ids = ids;
    m_summary->setText(request.repair.isEmpty() ? tr("Your changes:") : repair.summary());
    const QSignalBlocker quiet(m_number);
    m_number->setRange(1, int(ids.size()));
    m_number->setVisible(ids.size() > 1);
    showMessage();
}

void ChangePreview::showMessage()
{
    if (!m_worker || m_ids.isEmpty())
        return;
    const auto compare = [source = m_request.source, id = m_ids.at(m_number->value() - 1), edited = m_request.edited,
                          repair = m_request.repair](AdminContext& context) -> Result<Comparison> {
        MQ_LET(message, context.read(source, id));
        if (message.isNull())
            return Error{ErrorCode::NotFound, Tr::tr("This message has just left the queue.")};
        MQ_LET(repaired, repair.apply(edited.isNull() ? message : edited));
        return compareMessages(message, repaired.message);
    };
    m_worker->run(this, compare, [this, generation = ++m_generation](const Result<Comparison>& comparison) {
        if (generation == m_generation)
            m_difference->setComparison(comparison ? *comparison : Comparison{.summary = comparison.error().message});
    });
}

} // namespace mqdesk
