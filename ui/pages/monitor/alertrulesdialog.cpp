#include "ui/pages/monitor/alertrulesdialog.h"

#include "ui/pages/monitor/brokerwatch.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace mqdesk {

AlertRulesDialog::AlertRulesDialog(Shell& shell)
    : QDialog(shell.window()), m_notifies(new QCheckBox(tr("Show a desktop &notification when an alert begins")))
{
    setObjectName(u"alertRules"_s);
    setWindowTitle(tr("Alert Rules"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* brokers = new QComboBox;
    brokers->setObjectName(u"ruleBroker"_s);
    for (BrokerSession* session : shell.sessions()) {
        if (session == &shell.lastSession())
            m_current = brokers->count();
        brokers->addItem(session->name());
        m_edited.emplace_back(session, BrokerWatch::of(session)->monitor().rules());
    }
    brokers->setCurrentIndex(m_current);
    connect(brokers, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_edited[std::exchange(m_current, index)].second = typedRules();
        showRules(m_edited[index].second);
    });

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Broker"), brokers);
    for (int index = 0; index < alertKindNames().size(); ++index) {
        const auto kind = AlertKind(index);
        auto* box = m_kinds.emplace_back(new QCheckBox(alertKindLabel(kind)));
        box->setObjectName(alertKindName(kind));
        box->setChecked(true);
        form->addRow(box);
        for (const AlertRules::Threshold& threshold : AlertRules::thresholds()) {
            if (threshold.kind != kind)
                continue;
            auto* number = m_numbers.emplace_back(new QSpinBox);
            number->setObjectName(threshold.name);
            number->setAccessibleName(tr("%1: %2").arg(box->text(), threshold.label));
            number->setRange(threshold.minimum, threshold.maximum);
            auto* label = new QLabel(threshold.label);
            label->setIndent(24);
            form->addRow(label, number);
            connect(box, &QCheckBox::toggled, number, &QWidget::setEnabled);
        }
    }
    form->addItem(new QSpacerItem(0, 8));
    form->addRow(m_notifies);

    auto* buttons =
        new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel | QDialogButtonBox::RestoreDefaults);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this, [this] { showRules({}); });
    form->addRow(buttons);
    showRules(m_edited[m_current].second);
}

void AlertRulesDialog::showRules(const AlertRules& rules)
{
    const auto thresholds = AlertRules::thresholds();
    for (size_t index = 0; index < m_kinds.size(); ++index)
        m_kinds[index]->setChecked(!rules.ignored.contains(AlertKind(index)));
    for (size_t index = 0; index < thresholds.size(); ++index)
        m_numbers[index]->setValue(rules.*thresholds[index].value);
    m_notifies->setChecked(rules.notifies);
}

AlertRules AlertRulesDialog::typedRules() const
{
    AlertRules rules{.notifies = m_notifies->isChecked()};
    const auto thresholds = AlertRules::thresholds();
    for (size_t index = 0; index < m_kinds.size(); ++index) {
        if (!m_kinds[index]->isChecked())
            rules.ignored.insert(AlertKind(index));
    }
    for (size_t index = 0; index < thresholds.size(); ++index)
        rules.*thresholds[index].value = m_numbers[index]->value();
    return rules;
}

void AlertRulesDialog::accept()
{
    m_edited[m_current].second = typedRules();
    for (const auto& [session, rules] : m_edited) {
        if (BrokerWatch* watch = BrokerWatch::of(session); watch && watch->monitor().rules() != rules)
            watch->setRules(rules);
    }
    QDialog::accept();
}

} // namespace mqdesk
