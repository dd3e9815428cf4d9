#include "fields/bodytree.h"

#include "base/limits.h"
#include "base/text.h"

#include <QJsonDocument>

#include <cstring>
#include <simdjson.h>

namespace mqdesk {

/// Turns simdjson's walk through a text into nodes that know their places in it.
class BodyTree::JsonReader
{
public:
    /// `padded` is a copy of the tree's text.
    JsonReader(BodyTree& tree, const char* padded) : m_tree(tree), m_text(tree.m_text->constData()), m_padded(padded) {}

    /// Throws simdjson's error. Returns where the value ends.
    Result<qint32> read(simdjson::ondemand::value value, qint32 parent, QByteArrayView name, qint32 nameBegin,
                        int depth)
    {
        using Type = simdjson::ondemand::json_type;
        if (depth > limits::FieldDepth)
            return Error{ErrorCode::TooLarge, Tr::tr("The body is nested more than %1 deep.").arg(limits::FieldDepth)};
        const std::string_view token = value.raw_json_token();
        const qint32 begin = offsetOf(token.data());
        const QByteArrayView spelled = QByteArrayView(m_text + begin, qsizetype(token.size())).trimmed();
        const Type type = value.type();
        MQ_LET(index, m_tree.add(parent, name, FieldType::Null));
        BodyNode node = m_tree.m_nodes[index];
        qint32 end = begin + qint32(spelled.size());
        if (type == Type::object) {
            for (simdjson::ondemand::field member : value.get_object()) {
                const qint32 keyBegin = offsetOf(member.key().raw());
                const auto plain = plainStringAt(keyBegin);
                const QByteArrayView key = plain ? *plain : kept(member.unescaped_key());
                MQ_LET(memberEnd, read(member.value(), index, key, keyBegin - 1, depth + 1));
                end = memberEnd;
            }
        } else if (type == Type::array) {
            for (const simdjson::ondemand::value element : value.get_array()) {
                MQ_LET(elementEnd, read(element, index, {}, -1, depth + 1));
                end = elementEnd;
            }
        } else if (type == Type::string) {
            node.type = FieldType::Text;
            const auto plain = plainStringAt(begin + 1);
            node.text = plain ? *plain : kept(value.get_string());
            if (plain)
                value.get_raw_json_string().value();
        } else if (spelled != QByteArrayView("null")) {
            // simdjson would refuse whole numbers beyond 64 bits.
            node.type = spelled == QByteArrayView("true") || spelled == QByteArrayView("false") ? FieldType::Boolean
                                                                                                : FieldType::Number;
            node.text = spelled;
            if (node.type == FieldType::Number && !isJsonNumber(spelled))
                throw simdjson::simdjson_error(simdjson::NUMBER_ERROR);
        }
        if (type == Type::object || type == Type::array) {
            node.type = type == Type::object ? FieldType::Object : FieldType::List;
            end = qint32(m_tree.m_text->indexOf(type == Type::object ? '}' : ']', end)) + 1;
        }
        node.end = qint32(m_tree.m_nodes.size());
        node.content = {begin, end};
        node.member = {nameBegin < 0 ? begin : nameBegin, end};
        m_tree.m_nodes[index] = node;
        return end;
    }

private:
    qint32 offsetOf(const char* place) const { return qint32(place - m_padded); }

    /// The string that begins there, unless it has an escape. simdjson has checked the rest, and it needs no copy.
    std::optional<QByteArrayView> plainStringAt(qint32 begin) const
    {
        const auto length = qsizetype(std::strcspn(m_text + begin, "\"\\"));
        return m_text[begin + length] == '"' ? std::optional(QByteArrayView(m_text + begin, length)) : std::nullopt;
    }

    QByteArrayView kept(std::string_view unescaped) { return m_tree.keep(QByteArrayView(unescaped).toByteArray()); }

    BodyTree& m_tree;
    const char* m_text;
    const char* m_padded;
};

Result<void> BodyTree::readJson(qsizetype start)
{
    // A parser keeps its buffers, so only that for small bodies is used again.
    thread_local simdjson::ondemand::parser usual;
    simdjson::ondemand::parser own;
    // Enough for most bodies. Growing a long list would take twice its memory.
    m_nodes.reserve(std::min<qint64>(m_text->size() / 16, limits::ValuesPerBody));
    const simdjson::padded_string padded(m_text->constData(), m_text->size());
    try {
        simdjson::ondemand::document document = (padded.size() < limits::MiB ? usual : own)
                                                    .iterate(padded.data() + start, padded.size() - start,
                                                             padded.size() - start + simdjson::SIMDJSON_PADDING);
        MQ_LET(end, JsonReader(*this, padded.data()).read(document.get_value(), -1, {}, -1, 1));
        if (!QByteArrayView(*m_text).sliced(end).trimmed().isEmpty())
            throw simdjson::simdjson_error(simdjson::TRAILING_CONTENT);
        return {};
    } catch (const simdjson::simdjson_error& error) {
        // simdjson has no position for most faults.
        QJsonParseError fault{};
        QJsonDocument::fromJson(m_text->sliced(start), &fault);
        // Qt calls a text that ends right after a string's closing quote an unterminated string.
        const bool isCut = fault.error == QJsonParseError::UnterminatedString
                           || fault.error == QJsonParseError::UnterminatedObject
                           || fault.error == QJsonParseError::UnterminatedArray;
        const QString cause = fault.error == QJsonParseError::NoError           ? QString::fromUtf8(error.what())
                              : isCut && start + fault.offset >= m_text->size() ? Tr::tr("the text ends too early")
                                                                                : fault.errorString();
        const QString before = QString::fromUtf8(m_text->left(start + fault.offset));
        return Error{ErrorCode::Malformed,
                     fillIn(Tr::tr("Not valid JSON at line %1, column %2: %3"), before.count(u'\n') + 1,
                            std::max<qsizetype>(1, before.size() - before.lastIndexOf(u'\n') - 1), cause)};
    }
}

} // namespace mqdesk
