// Whatever mqdesk writes it reads back the same. RC_PARAMS="seed=N max_success=N" tries other and more cases.

#include "base/bytes.h"
#include "base/bytesize.h"
#include "base/encoding.h"
#include "content/linediff.h"
#include "content/messagejson.h"
#include "log/logparser.h"
#include "message/body.h"
#include "message/selector.h"
#include "tests/support/exportline.h"
#include "tests/support/messages.h"
#include "tests/support/must.h"
#include "wire/destinationinfo.h"
#include "wire/portmapper.h"
#include "wire/stompframe.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QTest>

#include <rapidcheck.h>

using namespace mqdesk;

namespace {

// These draw inside a property, so that RapidCheck shrinks each draw by itself.

qint64 below(qint64 end)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<qint64>(0, end));
}

qint64 anyNumber()
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<qint64>());
}

QByteArray anyBytes()
{
    return QByteArray::fromStdString(*rc::gen::container<std::string>(rc::gen::arbitrary<char>()));
}

QString textOf(const std::u16string& alphabet)
{
    return QString::fromStdU16String(*rc::gen::container<std::u16string>(rc::gen::elementOf(alphabet)));
}

/// Rich in what formats give a meaning to. Surrogates come alone and in pairs.
QString anyText()
{
    return textOf(std::u16string(u"aZ0 \t\r\n\\:=#\"'%|é\u07ff\u0800注\ufeff\uffff😀") + u'\0');
}

PropertyValue anyValue()
{
    const qint64 bits = anyNumber();
    const std::array<PropertyValue, 9> values{bits % 2 == 0,
                                              qint8(bits),
                                              qint16(bits),
                                              qint32(bits),
                                              bits,
                                              std::bit_cast<float>(qint32(bits)),
                                              std::bit_cast<double>(bits),
                                              anyText(),
                                              SerializedObject{anyBytes()}};
    return values[below(values.size())];
}

MessageId anyId()
{
    return below(2) == 0 ? MessageIdSource(anyNumber()).next(anyNumber())
                         : MessageId(anyBytes().leftJustified(MessageId::Size, '\1'));
}

PacketDraft anyMessage()
{
    PacketDraft draft{.type = quint16(1 + below(6)),
                      .flags = quint16(anyNumber()),
                      .id = anyId(),
                      .expiration = anyNumber(),
                      .priority = quint8(below(10)),
                      .consumerId = anyNumber(),
                      .body = below(2) == 0 ? anyBytes() : anyText().toUtf8()};
    for (qint64 left = below(5); left > 0; --left)
        draft.items.insert(Item(1 + below(13)), below(2) == 0 ? anyBytes() : toModifiedUtf8(anyText()));
    for (qint64 left = below(5); left > 0; --left)
        draft.properties.set(anyText(), anyValue());
    return draft;
}

JavaValue anyJavaValue(int levels)
{
    const qint64 kind = below(levels > 0 ? 5 : 3);
    if (kind == 0)
        return below(2) == 0 ? JavaValue() : char16_t(anyNumber());
    if (kind < 3) {
        return std::visit(
            []<typename T>(const T& held) -> JavaValue {
                if constexpr (std::is_same_v<T, SerializedObject>)
                    return held.bytes;
                else
                    return held;
            },
            anyValue());
    }
    std::vector<JavaValue> elements;
    JavaEntries entries;
    for (qint64 left = below(4); left > 0; --left)
        entries.emplace_back(anyText(), elements.emplace_back(anyJavaValue(levels - 1)));
    return kind == 3 ? javaVector(elements) : javaHashMap(entries);
}

} // namespace

#define CHECK_PROPERTY(...) QVERIFY(rc::check(QTest::currentTestFunction(), __VA_ARGS__))
/// Unlike RC_ASSERT it needs no way to print the operands.
#define HOLDS(...) RC_ASSERT(static_cast<bool>(__VA_ARGS__))

class RoundTripTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!qEnvironmentVariableIsSet("RC_PARAMS"))
            qputenv("RC_PARAMS", "seed=1 max_success=200 max_size=30");
    }

    void modifiedUtf8()
    {
        CHECK_PROPERTY([] {
            const QString text = anyText();
            HOLDS(fromModifiedUtf8(toModifiedUtf8(text)) == text && !toModifiedUtf8(text).contains('\0'));
        });
    }

    void messageId()
    {
        CHECK_PROPERTY([] {
            const MessageId id = anyId();
            HOLDS(MessageId::fromText(id.text()) == id);
        });
    }

    void packet()
    {
        CHECK_PROPERTY([] {
            const PacketDraft draft = anyMessage();
            const PacketDraft back = must(Packet::parse(draft.encode().bytes())).draft();
            HOLDS(back.items == draft.items && back.body == draft.body && back.id == draft.id);
            HOLDS(back.encode().bytes() == draft.encode().bytes());
        });
    }

    void exportedMessage()
    {
        CHECK_PROPERTY([] {
            const Packet message = anyMessage().encode();
            const QByteArray line = samples::exportLine(message);
            const auto back = messageFromLine(line);
            RC_LOG() << line.toStdString();
            HOLDS(back && back->bytes() == message.bytes());
        });
    }

    void javaStream()
    {
        CHECK_PROPERTY([] {
            const QByteArray stream = writeJavaStream({anyJavaValue(3), anyJavaValue(1)});
            HOLDS(writeJavaStream(must(readJavaStream(stream))) == stream);
        });
    }

    void compressedBody()
    {
        CHECK_PROPERTY([] {
            const QByteArray plain = anyBytes().repeated(below(2000));
            HOLDS(must(plainBody(samples::compressed(plain))) == plain);
        });
    }

    void bodyAsHexAndAsText()
    {
        CHECK_PROPERTY([] {
            const QByteArray bytes = anyBytes();
            HOLDS(must(parseHex(bytes.toHex(' '))) == bytes);
            const QString text = textOf(u"aZ\\~\n注文ｶあ");
            for (const char* encoding : {"UTF-8", "Shift_JIS", "EUC-JP", "UTF-16BE", "UTF-16LE"})
                HOLDS(decodeText(must(encodeText(text, encoding)), encoding).text == text);
        });
    }

    void editedLinesKeepTheirEnds()
    {
        CHECK_PROPERTY([] {
            const QString original = textOf(u"ab\r\n");
            const QString inEditor = QString(original).replace("\r\n", "\n").replace('\r', '\n');
            HOLDS(withOriginalLineEnds(QStringView(inEditor).split('\n'), original) == original);
        });
    }

    void stompFrame()
    {
        CHECK_PROPERTY([] {
            const std::u16string alphabet = u"a :\\\r\nc注";
            StompFrame frame{"SEND", {{'n' + textOf(alphabet), textOf(alphabet)}}, anyBytes()};
            frame.headers.emplace_back("content-length", QString::number(frame.body.size()));
            for (const StompVersion version : {StompVersion::V10, StompVersion::V11, StompVersion::V12}) {
                StompReader reader;
                reader.feed(frame.encode(version));
                const StompFrame back = must(reader.next(version, 1000)).value();
                // Older versions cannot carry every character, but no text makes a header of its own.
                HOLDS(back.body == frame.body && back.headers.size() == 2);
                HOLDS(version != StompVersion::V12 || back.headers == frame.headers);
            }
        });
    }

    void portMap()
    {
        CHECK_PROPERTY([] {
            const PortMap map{'b' + textOf(u"a._注"),
                              {{'s' + textOf(u"a_."), "tcp", "NORMAL", quint16(anyNumber()), textOf(u"a=,[] /")}}};
            HOLDS(must(PortMap::parse(map.encode())).value().encode() == map.encode());
        });
    }

    void destinationInfo()
    {
        CHECK_PROPERTY([] {
            DestinationStatus status{DestinationKey::queue(anyText())};
            for (const PropertySpec& spec : destinationSpecs()) {
                const QStringList typed = spec.choices + QStringList{"true", "false", QString::number(below(99'999))};
                if (const auto value = spec.canonical(typed[below(typed.size())]))
                    status.settings.insert(spec.name, *value);
            }
            const JavaValue record = must(readJavaValue(writeJavaStream({encodeDestinationInfo(status)})));
            const DestinationStatus back = must(decodeDestinationInfo(record, InfoFields::Masked));
            HOLDS(back.key == status.key && back.settings == status.settings);
        });
    }

    void byteSize()
    {
        CHECK_PROPERTY([] {
            const qint64 size = below(1'000'000) << (10 * below(4));
            HOLDS(parseByteSize(exactByteSize(size)) == size);
        });
    }

    void propertiesFile()
    {
        CHECK_PROPERTY([] {
            const auto escaped = [](const QString& text) {
                QString out;
                for (const QChar c : text)
                    out += c.isLetter() ? c : QString::asprintf("\\u%04x", c.unicode());
                return out;
            };
            const QString key = 'k' + anyText();
            const QString value = anyText();
            const QString file = escaped(key) + textOf(u" \t") + "=\\\r\n " + escaped(value) + textOf(u" \r\n");
            HOLDS(must(parseProperties(file)) == Settings{{key, value}});
        });
    }

    void logRecord()
    {
        CHECK_PROPERTY([] {
            const EpochMs time = 1'000'000'000'000 + below(3'000'000'000'000);
            const QString text = textOf(u"a 注:%").trimmed();
            const auto records = LogParser().feed(formatLogRecord(time, LogLevel::Info, text)
                                                  + formatLogRecord(time, LogLevel::Info, textOf(u"[#|]\n")));
            HOLDS(records.size() == 2 && records[0].time == time && records[0].text == text);
        });
    }

    void likeAgreesWithARegularExpression()
    {
        CHECK_PROPERTY([] {
            const QString pattern = textOf(u"ab%_").left(6);
            const QString text = textOf(u"ab").left(8);
            const QRegularExpression same("\\A" + QString(pattern).replace('_', '.').replace('%', ".*") + "\\z");
            const Selector like = must(Selector::parse("p LIKE '" + pattern + "'"));
            HOLDS(like.matches(samples::text({}, {{"p", text}})) == same.match(text).hasMatch());
        });
    }
};

QTEST_GUILESS_MAIN(RoundTripTest)
#include "tst_roundtrips.moc"
