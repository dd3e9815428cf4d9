#include "ui/pages/messages/retentiondialog.h"

#include "ui/widgets/widgets.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace mqdesk {

namespace {

constexpr int MostMebibytes = 1'000'000;

int wholeMebibytes(qint64 bytes)
{
    return int(std::min<qint64>(bytes / limits::MiB + (bytes % limits::MiB > 0 ? 1 : 0), MostMebibytes));
}

} // namespace

RetentionDialog::RetentionDialog(const Retention& retention, QWidget* parent) : QDialog(parent), m_before(retention)
{
    setWindowTitle(tr("Archive Retention"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    const auto add = [&](const QString& name, const QString& label, qint64 value, int most, const QString& unit,
                         const QString& zero) {
        auto* box = new QSpinBox;
        box->setObjectName(name);
        box->setRange(0, most);
        box->setSuffix(unit);
        box->setSpecialValueText(zero);
        box->setValue(int(value));
        form->addRow(label, box);
        return box;
    };
    m_archiveDays = add(u"archiveDays"_s, tr("Keep &archived messages:"), retention.archiveDays, Retention::MostDays,
                        tr(" days"), tr("Forever"));
    m_originalsDays = add(u"originalsDays"_s, tr("Keep the &originals of sent messages:"), retention.originalsDays,
                          Retention::MostDays, tr(" days"), tr("Keep none"));
    m_originalsMebibytes = add(u"originalsSize"_s, tr("&Maximum size of originals:"),
                               wholeMebibytes(retention.originalsBytes), MostMebibytes, u" MiB"_s, tr("Keep none"));
    form->addRow(plainLabel(tr("What is past these limits is deleted now, for good. Without its original, an edited or "
                               "moved message cannot be had back."),
                            Tone::Quiet));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setObjectName(u"proceedButton"_s);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    form->addRow(buttons);
}

Retention RetentionDialog::retention() const
{
    // The command line can set a size that is no whole number here.
    const bool keepsSize = m_originalsMebibytes->value() == wholeMebibytes(m_before.originalsBytes);
    return {m_archiveDays->value(), m_originalsDays->value(),
            keepsSize ? m_before.originalsBytes : m_originalsMebibytes->value() * limits::MiB};
}

} // namespace mqdesk
