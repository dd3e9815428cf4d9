#include "fields/bodytree.h"

#include "base/bytesize.h"
#include "base/encoding.h"
#include "base/limits.h"
#include "base/text.h"
#include "content/bodytext.h"
#include "content/javanode.h"
#include "message/body.h"

#include <QRegularExpression>

namespace mqdesk {

namespace {

/// What an XML declaration names, if Qt knows it.
QByteArray declaredEncoding(const QByteArray& bytes)
{
    static const QRegularExpression declaration(uR"(\A<\?xml\s[^>]*\bencoding\s*=\s*["']([\w.:-]+)["'])"_s);
    const QByteArray name = declaration.match(QString::fromLatin1(bytes.left(200))).captured(1).toLatin1();
    // A declaration that can be read as ASCII is not in UTF-16, whatever it says.
    return !name.isEmpty() && !name.toUpper().startsWith("UTF") && checkEncoding(name) ? name : QByteArray();
}

FieldType typeOfJava(const JavaNode& node)
{
    const JavaValue& value = node.value();
    if (std::holds_alternative<std::monostate>(value))
        return FieldType::Null;
    if (std::holds_alternative<bool>(value))
        return FieldType::Boolean;
    if (node.isScalar()) {
        const bool isPrimitive = boxingClass(value) && !std::holds_alternative<char16_t>(value);
        return isPrimitive || node.type().startsWith(u"java.math.") ? FieldType::Number : FieldType::Text;
    }
    if (std::holds_alternative<QByteArray>(value))
        return FieldType::Text;
    const qsizetype count = node.childCount();
    return count > 0 && !node.isNamedByMessage(count - 1) ? FieldType::List : FieldType::Object;
}

bool hasName(const BodyNode& node, QByteArrayView name)
{
    return !node.name.isNull() && node.name == name;
}

} // namespace

BodyTree::BodyTree(const QByteArray& utf8) : m_text(utf8), m_encoding("UTF-8")
{
    readText();
}

BodyTree::BodyTree(const Packet& message, const QByteArray& encoding)
{
    const auto plain = plainBody(message);
    const BodyType type = message.bodyType();
    if (!plain) {
        m_problem = plain.error().message;
    } else if (plain->size() > limits::FieldBodyBytes) {
        m_problem = Tr::tr("A body of more than %1 has no fields.").arg(readableByteSize(limits::FieldBodyBytes));
    } else if (type == BodyType::Map || type == BodyType::Stream || type == BodyType::Object) {
        if (const Result<void> read = readValues(type, *plain); !read) {
            m_problem = read.error().message;
            m_nodes.clear();
        }
    } else if (type != BodyType::None) {
        m_encoding = type == BodyType::Text ? "UTF-8" : encoding.isEmpty() ? declaredEncoding(*plain) : encoding;
        if (m_encoding.isEmpty()) {
            m_encoding = bodyEncoding(type, *plain);
            m_isGuessed = !m_encoding.startsWith("UTF");
        }
        if (m_encoding == "UTF-8" && plain->isValidUtf8())
            m_text = *plain;
        else if (const auto decoded = m_encoding.isEmpty() ? DecodedText() : decodeText(*plain, m_encoding);
                 decoded.clean)
            m_text = decoded.text.toUtf8();
        if (m_text)
            readText();
    }
}

void BodyTree::readText()
{
    const std::string_view text(m_text->constData(), m_text->size());
    const size_t start = text.starts_with("\xef\xbb\xbf") ? 3 : 0;
    const auto markAfter = [&](size_t at) { return std::min(text.find_first_not_of(" \t\r\n", at), text.size()); };
    const size_t first = markAfter(start);
    const char mark = text.data()[first];
    if (mark != '{' && mark != '[' && mark != '<')
        return;
    m_syntax = mark == '<' ? Syntax::Xml : Syntax::Json;
    const Result<void> read = mark == '<' ? readXml(qsizetype(start)) : readJson(qsizetype(first));
    if (read)
        return;
    m_nodes.clear();
    // "[INFO] started" is plain text, not faulty JSON.
    if (mark == '[' && read.error().code == ErrorCode::Malformed
        && std::string_view("{[\"").find(text.data()[markAfter(first + 1)]) == std::string_view::npos)
        m_syntax = Syntax::Plain;
    else
        m_problem = read.error().message;
}

Result<void> BodyTree::readValues(BodyType type, const QByteArray& plain)
{
    MQ_LET(values, bodyValues(type, plain));
    if (type == BodyType::Object)
        return values.empty() ? Result<void>() : addJava(-1, {}, values.front().second);
    MQ_TRY(add(-1, {}, FieldType::Object));
    for (const auto& [name, value] : values)
        MQ_TRY(addJava(0, keep(name.toUtf8()), value));
    m_nodes.front().end = qint32(m_nodes.size());
    return {};
}

Result<void> BodyTree::addJava(qint32 parent, QByteArrayView name, const JavaValue& value)
{
    const JavaNode node(value);
    const FieldType type = typeOfJava(node);
    MQ_LET(added, add(parent, name, type));
    if (type != FieldType::Null && type != FieldType::Object && type != FieldType::List)
        m_nodes[added].text = keep(wholeValueText(node).toUtf8());
    for (qsizetype index = 0; index < node.childCount(); ++index) {
        const auto [childName, child] = node.child(index);
        MQ_TRY(addJava(added, node.isNamedByMessage(index) ? keep(childName.toUtf8()) : QByteArrayView(), child));
    }
    m_nodes[added].end = qint32(m_nodes.size());
    return {};
}

Result<qint32> BodyTree::add(qint32 parent, QByteArrayView name, FieldType type)
{
    // References let a short Java stream stand for endless values.
    if (std::ssize(m_nodes) == limits::ValuesPerBody || m_keptBytes > 2 * limits::FieldBodyBytes)
        return Error{ErrorCode::TooLarge, Tr::tr("The body holds too many values to look into.")};
    const auto index = qint32(m_nodes.size());
    m_nodes.push_back({.name = name, .type = type, .parent = parent, .end = index + 1});
    return index;
}

QByteArrayView BodyTree::keep(QByteArray text)
{
    m_keptBytes += text.size();
    return text.isEmpty() ? QByteArrayView("") : m_kept.emplace_back(std::move(text));
}

std::vector<qint32> BodyTree::childrenOf(qint32 node) const
{
    std::vector<qint32> children;
    for (qint32 child = node + 1; child < m_nodes[node].end; child = m_nodes[child].end)
        children.push_back(child);
    return children;
}

void BodyTree::collect(qint32 node, const Field::Step& step, std::vector<qint32>& found) const
{
    using Kind = Field::Step::Kind;
    qsizetype position = 0;
    for (qint32 child = node + 1; child < m_nodes[node].end;
         child = step.kind == Kind::AnyDepth ? child + 1 : m_nodes[child].end) {
        const bool isElement = m_nodes[child].name.isNull();
        if (step.kind == Kind::Name && isElement)
            collect(child, step, found);
        else if (step.kind == Kind::Name || step.kind == Kind::AnyDepth
                     ? hasName(m_nodes[child], step.name)
                     : isElement && (step.kind == Kind::AnyIndex || position++ == step.index))
            found.push_back(child);
    }
}

std::vector<qint32> BodyTree::find(std::span<const Field::Step> steps) const
{
    using Kind = Field::Step::Kind;
    std::vector<qint32> found(m_nodes.empty() ? 0 : 1);
    for (const Field::Step& step : steps) {
        const bool isIndex = step.kind == Kind::Index || step.kind == Kind::AnyIndex;
        QHash<qint32, qsizetype> positions;
        qint32 searchedUntil = 0;
        for (const qint32 node : std::exchange(found, {})) {
            // XML has no lists: there an index counts the elements of one name.
            if (isIndex && m_nodes[node].type != FieldType::List) {
                if (step.kind == Kind::AnyIndex
                    || (m_syntax == Syntax::Xml ? positions[m_nodes[node].parent]++ : 0) == step.index)
                    found.push_back(node);
            } else if (step.kind != Kind::AnyDepth || node >= searchedUntil) {
                collect(node, step, found);
                searchedUntil = m_nodes[node].end;
            }
        }
        std::ranges::sort(found);
        found.erase(std::unique(found.begin(), found.end()), found.end());
    }
    return found;
}

FieldValue BodyTree::valueOf(qint32 node) const
{
    return {m_nodes[node].type, QString::fromUtf8(m_nodes[node].text), m_syntax == Syntax::Xml};
}

QString BodyTree::pathOf(qint32 node) const
{
    QString path;
    for (; node > 0; node = m_nodes[node].parent)
        path.prepend(m_nodes[node].name.isNull() ? u"[*]"_s : Field::stepText(QString::fromUtf8(m_nodes[node].name)));
    return u"body"_s + path;
}

qint32 BodyTree::nodeAt(qsizetype offset) const
{
    qint32 node = qint32(m_nodes.size()) - 1;
    while (node >= 0 && (offset < m_nodes[node].member.begin || offset > m_nodes[node].member.end))
        --node;
    return node;
}

} // namespace mqdesk
