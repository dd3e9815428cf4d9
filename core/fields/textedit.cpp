#include "fields/textedit.h"

#include "base/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSet>

namespace mqdesk {

namespace {

struct Splice
{
    TextSpan span;
    QByteArray text;
};

QByteArray bytesIn(const QByteArray& text, TextSpan span)
{
    return text.sliced(span.begin, span.end - span.begin);
}

/// What lies inside a span that is already replaced is left out.
QByteArray spliced(const QByteArray& text, std::vector<Splice> splices)
{
    std::ranges::stable_sort(splices, {}, [](const Splice& splice) { return splice.span.begin; });
    QByteArray out;
    qint32 done = 0;
    for (const Splice& splice : splices) {
        if (splice.span.begin < done)
            continue;
        out += bytesIn(text, {done, splice.span.begin}) + splice.text;
        done = splice.span.end;
    }
    return out + text.sliced(done);
}

QByteArray jsonString(const QString& text)
{
    return QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

/// Escaped for an attribute between such quotes, or without a quote for an element.
QByteArray xmlText(const QString& text, char quote = '\0')
{
    QByteArray out =
        text.toUtf8().replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('\r', "&#13;");
    return quote == '\0'
               ? out
               : out.replace(quote, quote == '"' ? "&quot;" : "&apos;").replace('\n', "&#10;").replace('\t', "&#9;");
}

class TextEditor
{
public:
    TextEditor(const BodyTree& tree, const Edit& edit)
        : m_tree(tree), m_nodes(tree.nodes()), m_text(tree.text().value()), m_edit(edit),
          m_isJson(tree.syntax() == Syntax::Json)
    {
    }

    Result<QByteArray> run(bool& adds)
    {
        const std::span<const Field::Step> steps = m_edit.field().steps;
        const std::vector<qint32> found = m_tree.find(steps);
        if (m_edit.kind() == Edit::Kind::Unset)
            remove(found);
        for (const qint32 node : m_edit.kind() == Edit::Kind::Unset ? std::vector<qint32>() : found)
            MQ_TRY(m_edit.kind() == Edit::Kind::Rename ? rename(node) : change(node));
        if (m_edit.kind() == Edit::Kind::Set) {
            const size_t changes = m_splices.size();
            MQ_TRY(addWhereMissing(steps, found));
            adds = adds || m_splices.size() > changes;
            if (found.empty() && m_splices.empty())
                return fault(Tr::tr("The body has no place for %1."));
        }
        return spliced(m_text, std::move(m_splices));
    }

private:
    Error fault(const QString& text) const { return {ErrorCode::Invalid, text.arg(m_edit.field().text)}; }
    bool isAttribute(qint32 node) const { return !m_isJson && m_nodes[node].name.startsWith('@'); }
    bool isEmptyTag(qint32 node) const { return m_nodes[node].content.begin == m_nodes[node].member.end; }

    /// Of an XML element or attribute, with its prefix.
    TextSpan nameSpan(qint32 node) const
    {
        const qint32 begin = m_nodes[node].member.begin + (isAttribute(node) ? 0 : 1);
        return {begin, qint32(std::string_view(m_text.constData(), m_text.size()).find_first_of(" \t\r\n=/>", begin))};
    }

    QByteArray prefixOf(qint32 node) const
    {
        const QByteArray name = bytesIn(m_text, nameSpan(node));
        return name.left(name.indexOf(':') + 1);
    }

    /// A value keeps its type. One that has none gets the type that it spells.
    Result<QByteArray> jsonValue(const QString& value, FieldType had) const
    {
        const QByteArray spelled = value.toUtf8();
        const QString& asked = m_edit.type();
        if (asked == u"null")
            return QByteArray("null");
        const FieldType spells = isJsonNumber(spelled)                   ? FieldType::Number
                                 : value == u"true" || value == u"false" ? FieldType::Boolean
                                                                         : FieldType::Text;
        const FieldType wanted = asked.isEmpty()       ? (had == FieldType::Null ? spells : had)
                                 : asked == u"text"    ? FieldType::Text
                                 : asked == u"boolean" ? FieldType::Boolean
                                                       : FieldType::Number;
        if (wanted == FieldType::Text)
            return jsonString(value);
        if (wanted == spells)
            return spelled;
        return Error{ErrorCode::Invalid, (wanted == FieldType::Number ? Tr::tr("%1 takes a number, not “%2”.")
                                                                      : Tr::tr("%1 takes true or false, not “%2”."))
                                             .arg(m_edit.field().text, oneLine(value, 60))};
    }

    Result<void> change(qint32 index)
    {
        const BodyNode& node = m_nodes[index];
        if (node.type == FieldType::Object || node.type == FieldType::List)
            return fault(Tr::tr("%1 is not a single value."));
        const QString old = QString::fromUtf8(node.text);
        if (node.type == FieldType::Null && m_edit.kind() == Edit::Kind::Replace)
            return {};
        MQ_LET(value, m_edit.applyTo(old));
        if (value == old && node.type != FieldType::Null && (!m_isJson || m_edit.type().isEmpty()))
            return {};
        if (m_isJson) {
            MQ_LET(written, jsonValue(value, node.type));
            m_splices.push_back({node.content, written});
        } else if (isAttribute(index)) {
            m_splices.push_back({node.content, xmlText(value, m_text[node.content.end])});
        } else {
            isEmptyTag(index) ? appendTo(index, xmlText(value)) : changeElement(node.content, value);
        }
        return {};
    }

    /// Comments stay, and so does a CDATA section that can hold the value.
    void changeElement(TextSpan content, const QString& value)
    {
        static const QRegularExpression part(uR"((<!--.*?-->|<\?.*?\?>)|(<!\[CDATA\[.*?\]\]>)|[^<]+)"_s,
                                             QRegularExpression::DotMatchesEverythingOption);
        QByteArray written;
        bool isPlaced = false;
        for (const auto& match : part.globalMatch(QString::fromUtf8(bytesIn(m_text, content)))) {
            const bool staysCdata = match.hasCaptured(2) && !value.contains(u"]]>") && !value.contains(u'\r');
            if (match.hasCaptured(1))
                written += match.captured().toUtf8();
            else if (!std::exchange(isPlaced, true))
                written += staysCdata ? "<![CDATA[" + value.toUtf8() + "]]>" : xmlText(value);
        }
        m_splices.push_back({content, isPlaced ? written : written + xmlText(value)});
    }

    void appendTo(qint32 element, const QByteArray& content)
    {
        const BodyNode& node = m_nodes[element];
        if (isEmptyTag(element))
            m_splices.push_back({{node.member.end - 2, node.member.end},
                                 '>' + content + "</" + bytesIn(m_text, nameSpan(element)) + '>'});
        else
            m_splices.push_back({{node.content.end, node.content.end}, content});
    }

    Result<void> checkXmlName(const QByteArray& name) const
    {
        static const QRegularExpression valid(uR"(\A[\p{L}_][\p{L}\p{N}\p{M}_.-]*\z)"_s);
        if (QString::fromUtf8(name).contains(valid))
            return {};
        return Error{ErrorCode::Invalid,
                     Tr::tr("“%1” is not a name that XML allows.").arg(oneLine(QString::fromUtf8(name), 60))};
    }

    Result<void> addWhereMissing(std::span<const Field::Step> steps, const std::vector<qint32>& found)
    {
        if (steps.back().kind != Field::Step::Kind::Name)
            return {};
        QSet<qint32> having;
        for (const qint32 node : found)
            having.insert(m_nodes[node].parent);
        std::vector<qint32> parents;
        for (const qint32 node : m_tree.find(steps.first(steps.size() - 1)))
            std::ranges::copy(m_nodes[node].type == FieldType::List ? m_tree.childrenOf(node) : std::vector{node},
                              std::back_inserter(parents));
        for (const qint32 parent : parents) {
            const bool canHold =
                m_isJson ? m_nodes[parent].type == FieldType::Object : parent > 0 && !isAttribute(parent);
            if (canHold && !having.contains(parent))
                MQ_TRY(add(parent, steps.back().name));
        }
        return {};
    }

    Result<void> add(qint32 parent, const QByteArray& name)
    {
        const std::vector<qint32> children = m_tree.childrenOf(parent);
        if (m_isJson) {
            MQ_LET(written, jsonValue(m_edit.value(), FieldType::Null));
            const qint32 at =
                children.empty() ? m_nodes[parent].content.begin + 1 : m_nodes[children.back()].member.end;
            m_splices.push_back(
                {{at, at}, (children.empty() ? "" : ",") + jsonString(QString::fromUtf8(name)) + ':' + written});
            return {};
        }
        const QByteArray bare = name.mid(name.startsWith('@') ? 1 : 0);
        MQ_TRY(checkXmlName(bare));
        if (const qint32 at = nameSpan(parent).end; name.startsWith('@')) {
            m_splices.push_back({{at, at}, ' ' + bare + "=\"" + xmlText(m_edit.value(), '"') + '"'});
            return {};
        }
        if (m_nodes[parent].type == FieldType::Text && !m_nodes[parent].text.trimmed().isEmpty())
            return fault(Tr::tr("The body has no place for %1."));
        // It joins the namespace of its siblings.
        const QByteArray tag =
            prefixOf(children.empty() || isAttribute(children.back()) ? parent : children.back()) + bare;
        appendTo(parent, '<' + tag + '>' + xmlText(m_edit.value()) + "</" + tag + '>');
        return {};
    }

    Result<void> rename(qint32 index)
    {
        const BodyNode& node = m_nodes[index];
        const QByteArray given = m_edit.value().toUtf8();
        const QByteArray name = isAttribute(index) && !given.startsWith('@') ? '@' + given : given;
        if (node.name == name)
            return {};
        if (std::exchange(m_checkedParent, node.parent) != node.parent
            && std::ranges::any_of(m_tree.childrenOf(node.parent),
                                   [&](qint32 sibling) { return m_nodes[sibling].name == name; }))
            return Error{ErrorCode::Conflict, Tr::tr("There is a field %1 already.").arg(oneLine(m_edit.value(), 60))};
        if (m_isJson) {
            m_splices.push_back({{node.member.begin, qint32(m_text.lastIndexOf('"', node.content.begin - 1)) + 1},
                                 jsonString(m_edit.value())});
            return {};
        }
        const QByteArray bare = name.mid(isAttribute(index) ? 1 : 0);
        MQ_TRY(checkXmlName(bare));
        const TextSpan span = nameSpan(index);
        m_splices.push_back({span, prefixOf(index) + bare});
        if (const qint32 begin = node.content.end + 2; !isAttribute(index) && !isEmptyTag(index))
            m_splices.push_back({{begin, begin + span.end - span.begin}, prefixOf(index) + bare});
        return {};
    }

    void remove(const std::vector<qint32>& found)
    {
        QSet<qint32> parents;
        for (const qint32 node : found) {
            parents.insert(m_nodes[node].parent);
            if (const TextSpan member = m_nodes[node].member; !m_isJson)
                m_splices.push_back({{member.begin - (isAttribute(node) ? 1 : 0), member.end}, {}});
        }
        // A member takes the comma after it along; those at the end take the one before.
        for (const qint32 parent : m_isJson ? parents : QSet<qint32>()) {
            const std::vector<qint32> members = m_tree.childrenOf(parent);
            bool isAtEnd = true;
            for (size_t index = members.size(); index-- > 0;) {
                const TextSpan member = m_nodes[members[index]].member;
                if (!std::ranges::binary_search(found, members[index]))
                    isAtEnd = false;
                else if (isAtEnd)
                    m_splices.push_back(
                        {{index == 0 ? member.begin : m_nodes[members[index - 1]].member.end, member.end}, {}});
                else
                    m_splices.push_back({{member.begin, m_nodes[members[index + 1]].member.begin}, {}});
            }
        }
    }

    const BodyTree& m_tree;
    const std::vector<BodyNode>& m_nodes;
    const QByteArray& m_text;
    const Edit& m_edit;
    bool m_isJson;
    qint32 m_checkedParent = -1;
    std::vector<Splice> m_splices;
};

Result<QByteArray> editedWhole(const QByteArray& text, const Edit& edit)
{
    // Qt would drop a byte order mark.
    const QByteArray mark = text.startsWith("\xef\xbb\xbf") ? text.left(3) : QByteArray();
    const QString old = QString::fromUtf8(text);
    MQ_LET(changed, edit.applyTo(old));
    return changed == old ? text : mark + changed.toUtf8();
}

} // namespace

Result<QByteArray> editedText(const BodyTree& tree, const Edit& edit, bool& adds)
{
    const bool isWhole = edit.field().steps.empty();
    if (!isWhole && tree.nodes().empty())
        return Error{ErrorCode::Malformed, tree.problem().isEmpty()
                                               ? Tr::tr("The body is neither JSON nor XML, so it has no fields.")
                                               : tree.problem()};
    MQ_LET(text, isWhole ? editedWhole(tree.text().value(), edit) : TextEditor(tree, edit).run(adds));
    if (text == tree.text() || tree.nodes().empty())
        return text;
    if (const BodyTree after(text); after.nodes().empty() && (!isWhole || edit.kind() == Edit::Kind::Replace))
        return Error{ErrorCode::Malformed,
                     (Tr::tr("The body would no longer parse.") + u' ' + after.problem()).trimmed()};
    return text;
}

std::optional<QByteArray> withEditedValues(const QByteArray& original, const QByteArray& formatted,
                                           const QByteArray& edited)
{
    const BodyTree stored(original);
    const BodyTree before(formatted);
    const BodyTree after(edited);
    if (stored.nodes().empty() || before.nodes().size() != stored.nodes().size()
        || after.nodes().size() != stored.nodes().size())
        return {};
    std::vector<Splice> inOriginal;
    std::vector<Splice> inFormatted;
    for (size_t index = 0; index < stored.nodes().size(); ++index) {
        const BodyNode& node = before.nodes()[index];
        const QByteArray value = bytesIn(edited, after.nodes()[index].content);
        if (node.type != FieldType::Object && node.type != FieldType::List
            && value != bytesIn(formatted, node.content)) {
            inOriginal.push_back({stored.nodes()[index].content, value});
            inFormatted.push_back({node.content, value});
        }
    }
    return spliced(formatted, inFormatted) == edited ? std::optional(spliced(original, inOriginal)) : std::nullopt;
}

} // namespace mqdesk
