#include "ui/pages/logs/logreadingbar.h"

#include "base/encoding.h"
#include "base/settingsfile.h"
#include "base/text.h"
#include "ui/shell/actions.h"
#include "ui/widgets/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCryptographicHash>
#include <QDir>
#include <QHBoxLayout>
#include <QInputDialog>
#include <QLabel>
#include <QSettings>

namespace mqdesk {

LogReadingBar::LogReadingBar(QSettings& settings, QMenu* menu)
    : m_settings(settings), m_summary(plainLabel({}, Tone::Quiet)),
      m_rotated(Actions::add(menu, "includeRotatedLogs", tr("Include &Rotated Files"))), m_encodings(new QComboBox),
      m_timeStyles(new QComboBox)
{
    m_summary->setObjectName(u"logSummary"_s);
    m_summary->setWordWrap(false);
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_rotated->setCheckable(true);
    auto* rotated = new QCheckBox(tr("Rotated files"));
    rotated->setObjectName(u"logRotated"_s);
    rotated->setToolTip(tr("Read the older parts of this log too, such as log_1.txt or log.txt.1.gz."));
    m_encodings->setObjectName(u"logEncoding"_s);
    m_encodings->setAccessibleName(tr("Encoding"));
    m_encodings->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_encodings->addItem(tr("Guess the encoding"), QString());
    for (const char* name : UsualEncodings)
        m_encodings->addItem(QString::fromLatin1(name), QString::fromLatin1(name));
    m_timeStyles->setObjectName(u"logTimeZone"_s);
    m_timeStyles->setAccessibleName(tr("Time zone"));
    m_timeStyles->addItems({tr("Local time"), u"UTC"_s, tr("As written")});
    m_timeStyles->setCurrentIndex(
        std::clamp(settings.value(u"logs/timeStyle"_s).toInt(), 0, m_timeStyles->count() - 1));

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_summary, 1);
    layout->addWidget(rotated);
    layout->addWidget(m_encodings);
    layout->addWidget(m_timeStyles);

    connect(rotated, &QCheckBox::clicked, m_rotated, &QAction::trigger);
    connect(m_rotated, &QAction::toggled, rotated, &QCheckBox::setChecked);
    connect(m_rotated, &QAction::triggered, this, [this](bool checked) { choose(u"rotated"_s, checked); });
    connect(m_encodings, &QComboBox::activated, this, [this] { choose(u"encoding"_s, m_encodings->currentData()); });
    connect(m_timeStyles, &QComboBox::currentIndexChanged, this, [this](int index) {
        storeSetting(m_settings, u"logs/timeStyle"_s, index);
        emit timeStyleChanged();
    });
    connect(Actions::add(menu, "chooseLogZone", tr("The Log's Time &Zone…")), &QAction::triggered, this,
            &LogReadingBar::askForZone);
}

QString LogReadingBar::key(const QString& name) const
{
    const QByteArray digest = QCryptographicHash::hash(m_path.toUtf8(), QCryptographicHash::Sha1).toHex().left(16);
    return u"logs/%1/%2"_s.arg(QString::fromLatin1(digest), name);
}

void LogReadingBar::choose(const QString& name, const QVariant& value)
{
    storeSetting(m_settings, key(name), value);
    emit optionsChanged();
}

void LogReadingBar::setPath(const QString& path)
{
    m_path = path;
    m_zone = m_settings.value(key(u"zone"_s)).toString();
    m_rotated->setChecked(m_settings.value(key(u"rotated"_s), true).toBool());
    m_encodings->setCurrentIndex(std::max(0, m_encodings->findData(m_settings.value(key(u"encoding"_s)).toString())));
}

LogOptions LogReadingBar::options() const
{
    const QByteArray zone = m_zone.toUtf8();
    return {m_encodings->currentData().toString().toLatin1(), zone.isEmpty() ? QTimeZone() : QTimeZone(zone)};
}

bool LogReadingBar::includesRotated() const
{
    return m_rotated->isChecked();
}

LogTimeStyle LogReadingBar::timeStyle() const
{
    return LogTimeStyle(m_timeStyles->currentIndex());
}

void LogReadingBar::askForZone()
{
    QStringList choices{tr("Guess")};
    for (const QByteArray& id : QTimeZone::availableTimeZoneIds())
        choices += QString::fromUtf8(id);
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("The Log's Time Zone"));
    dialog->setLabelText(tr("The log's zone name, such as CST or EST, stands for:"));
    dialog->setComboBoxItems(choices);
    dialog->setTextValue(m_zone);
    connect(dialog, &QInputDialog::textValueSelected, this, [this, guess = choices.front()](const QString& id) {
        m_zone = id == guess ? QString() : id;
        choose(u"zone"_s, m_zone);
    });
    dialog->open();
}

void LogReadingBar::display(const LogStatus& status)
{
    QStringList facts{tr("%L1 of %Ln record(s)", nullptr, int(status.records)).arg(status.rows)};
    if (status.hasMore)
        facts += tr("reading, %1%").arg(status.percent);
    if (status.files.size() > 1)
        facts += tr("%Ln file(s)", nullptr, int(status.files.size()));
    QStringList zones;
    for (const LogZone& zone : status.zones)
        zones += oneLine(zone.text(), 60);
    zones.removeDuplicates();
    if (!zones.isEmpty())
        //: %1 is a time zone
        facts += tr("written in %1").arg(zones.join(u", "));
    m_summary->setText(facts.join(u" · "));
    m_summary->setToolTip(plainToolTip(m_summary->text() + u'\n' + QDir::toNativeSeparators(status.files.join(u'\n'))));
    const bool hasGuessed = m_encodings->currentIndex() == 0 && !status.encodings.isEmpty();
    m_encodings->setItemText(0, hasGuessed ? tr("%1 (guessed)").arg(status.encodings.join(u", "))
                                           : tr("Guess the encoding"));
}

} // namespace mqdesk
