// docs/reference/properties.md follows from the schema. To write it anew, run this test with MQDESK_WRITE_DOCS=1.

#include "schema/brokerschema.h"
#include "schema/destinationschema.h"

#include <QFile>
#include <QTest>

using namespace mqdesk;

namespace {

QString row(const PropertySpec& spec)
{
    QStringList notes{spec.label + ". " + spec.help};
    if (!spec.choices.isEmpty())
        notes += "One of `" + spec.choices.join("`, `") + "`.";
    if (spec.applies == PropertySpec::Applies::Queues)
        notes += "Queues only.";
    if (spec.timing == PropertySpec::Timing::Creation)
        notes += "Fixed at creation.";
    if (spec.timing == PropertySpec::Timing::Start)
        notes += "Set it before the start.";
    if (spec.timing == PropertySpec::Timing::OpenMqRestart)
        notes += "Open MQ needs a restart for it.";
    if (!spec.dmq.defaultValue.isEmpty())
        notes += "For `mq.sys.dmq`: `" + spec.shown(spec.dmq.defaultValue) + "`. " + spec.dmq.why;
    const QString shown = spec.shown(spec.defaultValue);
    return "| `" + spec.name + "` | " + (shown.isEmpty() ? "none" : '`' + shown + '`') + " | "
           + notes.join(' ').trimmed() + " |\n";
}

QString tables(const std::vector<PropertySpec>& specs)
{
    QString text;
    QString group;
    for (const PropertySpec& spec : specs) {
        if (std::exchange(group, spec.group) != spec.group)
            text += "\n### " + group + "\n\n| Property | Default | Meaning |\n|---|---|---|\n";
        text += row(spec);
    }
    return text;
}

} // namespace

class PropertyDocTest : public QObject
{
    Q_OBJECT

private slots:
    void matchesTheSchema()
    {
        const QString expected =
            "# Properties\n\n<!-- Generated from core/schema by tests/core/schema/tst_propertydoc.cpp. -->\n\n"
            "Sizes take `K`, `M` or `G`, in steps of 1024. `unlimited` is `-1` in `imqcmd`.\n\n## Destinations\n"
            + tables(destinationSpecs()) + "\n## The broker\n" + tables(brokerSpecs());
        QFile file(MQDESK_SOURCE_DIR "/docs/reference/properties.md");
        if (qEnvironmentVariableIsSet("MQDESK_WRITE_DOCS")) {
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(expected.toUtf8()) > 0);
            file.close();
        }
        QVERIFY(file.open(QIODevice::ReadOnly | QIODevice::Text));
        QCOMPARE(QString::fromUtf8(file.readAll()).split('\n'), expected.split('\n'));
    }
};

QTEST_GUILESS_MAIN(PropertyDocTest)
#include "tst_propertydoc.moc"
