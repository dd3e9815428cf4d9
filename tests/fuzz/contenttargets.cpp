// What is inside a message, on its way to the screen and to and from files.

#include "base/encoding.h"
#include "content/bodytext.h"
#include "content/comparison.h"
#include "content/csvrow.h"
#include "content/decodedbody.h"
#include "content/messagefile.h"
#include "content/messagejson.h"
#include "content/searchquery.h"
#include "content/textparts.h"
#include "message/body.h"
#include "tests/fuzz/targets.h"
#include "tests/support/exportline.h"
#include "tests/support/files.h"
#include "tests/support/messages.h"
#include "tests/support/must.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace mqdesk::fuzz {

namespace {

Packet throughExport(const Packet& message)
{
    return must(messageFromLine(samples::exportLine(message)));
}

void checkCsv(const Packet& message)
{
    static const QRegularExpression formula(R"((?:\A|[;\t\r\n])[ "]*=)");
    for (const QString& cell : csvCells(message))
        PROMISE(!formula.match(QString::fromUtf8(csvRecord({cell}))).hasMatch());
}

/// Does all that the window and an export do with a message.
DecodedBody shown(const Packet& message)
{
    static const SearchQuery query("zq 注文");
    query.matches(message);
    PROMISE(!bodyPreview(message).contains('\n'));
    checkCsv(message);
    const Packet imported = throughExport(message);
    PROMISE(imported.rawBody() == message.rawBody() && imported.id() == message.id());
    PROMISE(imported.properties().encode() == message.properties().encode());
    PROMISE(imported.draft().items == message.draft().items && imported.flags() == message.flags());
    return decodeBody(message);
}

QString withoutBlanks(QString text)
{
    text.removeIf([](QChar c) { return c.isSpace() || c == QChar::ByteOrderMark; });
    return text;
}

bool flatBody(const QByteArray& input)
{
    const Packet text = samples::text(input);
    const DecodedBody body = shown(text);
    if (body.pretty.syntax != Syntax::Plain)
        PROMISE(withoutBlanks(body.pretty.text) == withoutBlanks(body.text.value()));
    for (const char* encoding : UsualEncodings)
        decodeBody(text, encoding);
    hexPart(input, hexPartCount(input) - 1);
    const qsizetype half = input.size() / 2;
    compareMessages(samples::text(input.first(half)), samples::text(input.sliced(half)));
    return !shown(samples::bytes(input)).prefersHex;
}

bool javaStream(const QByteArray& input)
{
    propertyText(SerializedObject{input});
    shown(samples::message(BodyType::Map, input));
    shown(samples::message(BodyType::Stream, input));
    return shown(samples::message(BodyType::Object, input)).values.has_value();
}

/// Any headers and properties, and compressed bodies.
bool wholeMessage(const QByteArray& input)
{
    const auto message = Packet::parse(input);
    if (!message || !message->isMessage())
        return false;
    shown(*message);
    compareMessages(*message, samples::text("x", samples::awkwardProperties()));
    return true;
}

bool importFile(const QByteArray& input)
{
    const auto file = ExportFile::open(inputFile(input));
    if (!file)
        return false;
    for (const MessageId& id : (*file)->ids()) {
        const Packet message = must(Packet::parse(must((*file)->read(id)).bytes()));
        PROMISE(message.id() == id && throughExport(message).bytes() == message.bytes());
    }
    return true;
}

} // namespace

QString scratchPath(const QString& name)
{
    static const QTemporaryDir folder;
    return folder.filePath(name);
}

QString inputFile(const QByteArray& input)
{
    QString path = scratchPath("input");
    // ext4 flushes a file that is written over, which is slow.
    QFile::remove(path);
    writeFile(path, input);
    return path;
}

Targets contentTargets()
{
    return {{"body", flatBody}, {"import", importFile}, {"java", javaStream}, {"message", wholeMessage}};
}

} // namespace mqdesk::fuzz
