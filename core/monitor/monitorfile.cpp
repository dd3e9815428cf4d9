// Big-endian: the magic, the version (2 bytes) and the time of saving, then records up to the end of the file.
//   'A' kind, destination, cause, text, critical (1), number, began, ended
//   'T' destination, measure (1), count (4), then for each stretch: gap before it (4), length (4), value (8)
// Texts are Java's UTF, a destination is its `uid`, and other numbers have 8 bytes. A track's first gap counts from
// twice the history's span before the time of saving.

#include "monitor/monitorfile.h"

#include "base/bytes.h"
#include "base/folders.h"
#include "base/privatefile.h"
#include "base/text.h"

#include <QCryptographicHash>
#include <QDir>

#include <bit>
#include <cmath>

namespace mqdesk {

namespace {

constexpr QByteArrayView MonitorMagic = "mqdesk-monitor\n";
constexpr qint64 TrackReachMs = 2 * ActivityHistory::SpanMs;

QByteArray alertRecord(const Alert& alert)
{
    constexpr qsizetype MostTextBytes = 2000;
    QByteArray out = "A";
    for (const QString& text : {alertKindName(alert.kind), alert.destination.uid(), alert.cause, alert.text})
        appendUtf(out, text, MostTextBytes);
    out += alert.isCritical ? '\1' : '\0';
    for (const qint64 number : {alert.number, alert.began, alert.ended})
        appendBigEndian(out, number);
    return out;
}

QByteArray trackRecord(const DestinationKey& key, Measure measure, const Track& track, EpochMs saved)
{
    QByteArray stretches;
    quint32 count = 0;
    EpochMs last = saved - TrackReachMs;
    for (const Track::Stretch& stretch : track.stretches()) {
        const EpochMs from = std::max(stretch.from, last);
        const EpochMs until = std::min(stretch.until, saved + TrackReachMs);
        if (from >= until)
            continue;
        appendBigEndian(stretches, quint32(from - last));
        appendBigEndian(stretches, quint32(until - from));
        appendBigEndian(stretches, std::bit_cast<quint64>(stretch.value));
        last = until;
        ++count;
    }
    if (count == 0)
        return {};
    QByteArray out = "T";
    appendUtf(out, key.uid());
    out += char(measure);
    appendBigEndian(out, count);
    return out + stretches;
}

/// A count or a time, with room to add to it.
qint64 readStoredNumber(ByteReader& in)
{
    const auto number = in.read<qint64>();
    if (number < 0 || number > qint64(1) << 50)
        in.fail({});
    return number;
}

void readAlertRecord(ByteReader& in, MonitorFile& file)
{
    const qsizetype kind = alertKindNames().indexOf(in.readUtf());
    Alert alert{.destination = DestinationKey::parse(in.readUtf()),
                .cause = in.readUtf(),
                .text = in.readUtf(),
                .isCritical = in.read<quint8>() != 0,
                .number = readStoredNumber(in),
                .began = readStoredNumber(in),
                .ended = readStoredNumber(in)};
    // A new kind needs no new version.
    if (kind < 0)
        return;
    alert.kind = AlertKind(kind);
    file.alerts.push_back(alert);
}

void readTrackRecord(ByteReader& in, MonitorFile& file)
{
    ActivityHistory::Subject& subject = file.history.subject(DestinationKey::parse(in.readUtf()));
    const auto measure = in.read<quint8>();
    EpochMs last = file.saved - TrackReachMs;
    for (auto left = in.read<quint32>(); left > 0; --left) {
        const EpochMs from = last + in.read<quint32>();
        last = from + in.read<quint32>();
        const auto value = std::bit_cast<double>(in.read<quint64>());
        if (measure >= MeasureCount || !std::isfinite(value) || std::abs(value) > 1e19)
            in.fail({});
        subject.add(Measure(measure), from, last, value);
    }
}

} // namespace

QString MonitorFile::pathIn(const QString& folder, const QString& broker)
{
    const QByteArray digest = QCryptographicHash::hash(broker.toUtf8(), QCryptographicHash::Sha256);
    return u"%1/%2.monitor"_s.arg(folder, QString::fromLatin1(digest.left(8).toHex()));
}

Result<MonitorFile> MonitorFile::read(const QString& path)
{
    QFile source(path);
    if (!QFileInfo(path).isFile())
        return MonitorFile();
    const QString shown = QDir::toNativeSeparators(path);
    if (!source.open(QIODevice::ReadOnly))
        return Error{ErrorCode::Io, Tr::tr("Cannot read %1: %2").arg(shown, source.errorString())};
    MonitorFile file;
    quint16 version = 0;
    const auto parsed = parseBytes(source.read(std::min<qint64>(source.size(), MostBytes)), [&](ByteReader& in) {
        version = in.take(MonitorMagic.size()) == MonitorMagic ? in.read<quint16>() : 0;
        if (version != Version)
            in.fail({});
        file.saved = readStoredNumber(in);
        while (!in.atEnd()) {
            const auto tag = in.read<quint8>();
            if (tag != 'A' && tag != 'T')
                in.fail({});
            (tag == 'A' ? readAlertRecord : readTrackRecord)(in, file);
        }
    });
    if (version > Version)
        return Error{ErrorCode::NotSupported, Tr::tr("%1 was written by a newer mqdesk.").arg(shown)};
    if (!parsed)
        return Error{ErrorCode::Malformed, Tr::tr("%1 is damaged.").arg(shown)};
    return file;
}

Result<qsizetype> MonitorFile::write(const QString& path) const
{
    QByteArray out = MonitorMagic.toByteArray();
    appendBigEndian(out, Version);
    appendBigEndian(out, saved);
    const auto add = [&](const QByteArray& records) {
        if (out.size() + records.size() <= MostBytes)
            out += records;
    };
    for (const Alert& alert : alerts)
        add(alertRecord(alert));
    QList<DestinationKey> keys = history.keys();
    std::ranges::sort(keys, std::less(), [](const DestinationKey& key) {
        return std::pair(!key.isDeadMessageQueue(), key); // The broker's own key sorts before all others.
    });
    for (const DestinationKey& key : std::as_const(keys)) {
        QByteArray records;
        for (size_t index = 0; index < MeasureCount; ++index)
            records += trackRecord(key, Measure(index), history.find(key)->track(Measure(index)), saved);
        add(records);
    }

    const QDir folder = QFileInfo(path).absoluteDir();
    MQ_TRY(makePrivateFolder(folder.path()));
    MQ_TRY(writePrivateFile(path, out));
    for (const QFileInfo& other : folder.entryInfoList({u"*.monitor"_s}, QDir::Files)) {
        if (other.lastModified().daysTo(QDateTime::currentDateTime()) > KeptDays)
            QFile::remove(other.filePath());
    }
    return out.size();
}

} // namespace mqdesk
