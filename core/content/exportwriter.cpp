#include "base/limits.h"
#include "base/privatefile.h"
#include "content/csvrow.h"
#include "content/exportmarks.h"
#include "content/messagefile.h"
#include "content/messagejson.h"
#include "message/death.h"

#include <QDataStream>
#include <QFileInfo>
#include <QJsonDocument>
#include <QTemporaryFile>

namespace mqdesk {

namespace {

class JsonLinesWriter final : public ExportWriter
{
public:
    explicit JsonLinesWriter(const QString& path) : m_file(path) {}

    Result<void> start()
    {
        MQ_TRY(m_file.open());
        return writeLine({{QLatin1StringView(exportmark::FormatKey), QLatin1StringView(exportmark::FormatName)},
                          {QLatin1StringView(exportmark::VersionKey), exportmark::Version}});
    }

    Result<void> add(const Packet& message) override
    {
        MQ_TRY(writeMessageJson(message, {}, [this](const QByteArray& part) { return m_file.write(part); }));
        return m_file.write("\n");
    }

    Result<void> finish() override
    {
        MQ_TRY(writeLine({{QLatin1StringView(exportmark::EndKey), QLatin1StringView(exportmark::FormatName)}}));
        return m_file.commit();
    }

private:
    Result<void> writeLine(const QJsonObject& json)
    {
        return m_file.write(QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n');
    }

    PrivateFile m_file;
};

/// Each property gets a column, and the titles come first, so the rows wait in a temporary file until the end.
class CsvWriter final : public ExportWriter
{
public:
    explicit CsvWriter(const QString& path)
        : m_file(path), m_spool(QFileInfo(path).absolutePath() + u"/.mqdesk-XXXXXX"_s)
    {
    }

    Result<void> start()
    {
        MQ_TRY(m_file.open());
        if (!m_spool.open())
            return m_file.failure(m_spool.errorString());
        return {};
    }

    Result<void> add(const Packet& message) override
    {
        const bool isDead = message.property(DmqProperty::Reason.toLatin1()).has_value();
        QStringList values;
        QStringList others;
        for (const auto& [name, value] : message.properties()) {
            if (isDead && hasOwnCsvColumn(name))
                continue;
            if (!m_names.contains(name) && m_names.size() < limits::CsvPropertyColumns)
                m_names += name;
            values.resize(m_names.size());
            if (const qsizetype column = m_names.indexOf(name); column >= 0)
                values[column] = propertyText(value);
            else
                others += name + u'=' + propertyText(value);
        }
        m_hasOthers = m_hasOthers || !others.isEmpty();
        m_rows << csvRecord(csvCells(message)).chopped(2) << values << others.join(u'\n');
        ++m_rowCount;
        return spoolState();
    }

    Result<void> finish() override
    {
        QStringList titles = csvTitles();
        for (const QString& name : std::as_const(m_names))
            titles += u"property:"_s + name;
        if (m_hasOthers)
            titles += u"otherProperties"_s;
        MQ_TRY(m_file.write(csvHeading(titles)));
        m_spool.seek(0);
        for (qint64 row = 0; row < m_rowCount; ++row) {
            QByteArray start;
            QStringList values;
            QString others;
            m_rows >> start >> values >> others;
            MQ_TRY(spoolState());
            values.resize(m_names.size());
            if (m_hasOthers)
                values += others;
            MQ_TRY(m_file.write(start + (values.isEmpty() ? "" : ",") + csvRecord(values)));
        }
        return m_file.commit();
    }

private:
    Result<void> spoolState() const
    {
        if (m_spool.error() != QFile::NoError || m_rows.status() != QDataStream::Ok)
            return m_file.failure(m_spool.errorString());
        return {};
    }

    PrivateFile m_file;
    QTemporaryFile m_spool;
    QDataStream m_rows{&m_spool};
    qint64 m_rowCount = 0;
    QStringList m_names;
    bool m_hasOthers = false;
};

template <typename Writer>
Result<std::unique_ptr<ExportWriter>> startedWriter(const QString& path)
{
    auto writer = std::make_unique<Writer>(path);
    MQ_TRY(writer->start());
    return writer;
}

} // namespace

ExportFormat exportFormatOf(const QString& path)
{
    return path.endsWith(u".csv", Qt::CaseInsensitive) ? ExportFormat::Csv : ExportFormat::JsonLines;
}

Result<std::unique_ptr<ExportWriter>> ExportWriter::create(const QString& path, ExportFormat format)
{
    return format == ExportFormat::Csv ? startedWriter<CsvWriter>(path) : startedWriter<JsonLinesWriter>(path);
}

} // namespace mqdesk
