#include "fields/bodytree.h"

#include "base/limits.h"
#include "base/text.h"

#include <QXmlStreamReader>

namespace mqdesk {

/// Turns QXmlStreamReader's tokens into nodes that know their places in the text.
class BodyTree::XmlReader
{
public:
    XmlReader(BodyTree& tree, qsizetype start)
        : m_tree(tree), m_text(*tree.m_text), m_reader(QString::fromUtf8(m_text.sliced(start))), m_byte(start)
    {
        m_reader.setNamespaceProcessing(false);
    }

    Result<void> read()
    {
        MQ_TRY(m_tree.add(-1, {}, FieldType::Object));
        while (!m_reader.atEnd()) {
            m_reader.readNext();
            if (m_reader.isStartElement())
                MQ_TRY(open());
            else if (m_reader.isEndElement())
                close();
            else if (m_reader.isCharacters())
                m_characters += m_reader.text();
            // An entity can stand for elements, which then have no place in the text.
            else if (m_reader.isDTD() && !m_reader.entityDeclarations().isEmpty())
                return Error{ErrorCode::NotSupported, Tr::tr("XML that declares entities is not looked into.")};
        }
        if (m_reader.hasError())
            return Error{ErrorCode::Malformed,
                         fillIn(Tr::tr("Not valid XML at line %1, column %2: %3"), m_reader.lineNumber(),
                                m_reader.columnNumber(), m_reader.errorString())};
        m_tree.m_nodes.front().end = qint32(m_tree.m_nodes.size());
        return {};
    }

private:
    /// The tag that has just been read. No `<` can stand inside one.
    TextSpan tag()
    {
        for (; m_character < m_reader.characterOffset() && m_byte < m_text.size(); ++m_character) {
            const auto lead = quint8(m_text[m_byte]);
            m_byte += lead < 0x80 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
            m_character += lead < 0xf0 ? 0 : 1;
        }
        return {qint32(m_text.lastIndexOf('<', m_byte - 1)), qint32(m_byte)};
    }

    static QByteArray withoutPrefix(QStringView name) { return name.sliced(name.indexOf(u':') + 1).toUtf8(); }

    Result<void> open()
    {
        if (++m_depth > limits::FieldDepth)
            return Error{ErrorCode::TooLarge, Tr::tr("The body is nested more than %1 deep.").arg(limits::FieldDepth)};
        const TextSpan span = tag();
        m_tree.m_nodes[m_current].type = FieldType::Object;
        MQ_LET(element, m_tree.add(m_current, m_tree.keep(withoutPrefix(m_reader.qualifiedName())), FieldType::Text));
        m_tree.m_nodes[element].member = span;
        m_tree.m_nodes[element].content = {span.end, span.end};
        m_current = element;
        m_characters.clear();

        // They come in the order of the tag, whose syntax the reader has checked.
        const std::string_view text(m_text.constData(), span.end);
        size_t at = text.find_first_of(" \t\r\n", span.begin);
        for (const QXmlStreamAttribute& attribute : m_reader.attributes()) {
            if (attribute.isDefault())
                continue;
            const size_t begin = text.find_first_not_of(" \t\r\n", at);
            const size_t quote = text.find_first_of("\"'", begin);
            if (quote == std::string_view::npos)
                break;
            at = text.find(text[quote], quote + 1) + 1;
            if (attribute.qualifiedName() == u"xmlns" || attribute.qualifiedName().startsWith(u"xmlns:"))
                continue;
            MQ_LET(added,
                   m_tree.add(element, m_tree.keep('@' + withoutPrefix(attribute.qualifiedName())), FieldType::Text));
            BodyNode& node = m_tree.m_nodes[added];
            node.text = m_tree.keep(attribute.value().toUtf8());
            node.member = {qint32(begin), qint32(at)};
            node.content = {qint32(quote + 1), qint32(at - 1)};
        }
        return {};
    }

    void close()
    {
        const TextSpan span = tag();
        BodyNode& node = m_tree.m_nodes[m_current];
        node.end = qint32(m_tree.m_nodes.size());
        node.member.end = span.end;
        node.content.end = std::max(node.content.begin, span.begin);
        if (node.type == FieldType::Text)
            node.text = m_tree.keep(m_characters.toUtf8());
        m_current = node.parent;
        --m_depth;
    }

    BodyTree& m_tree;
    const QByteArray& m_text;
    QXmlStreamReader m_reader;
    qsizetype m_byte;
    qint64 m_character = 0; ///< The same place in UTF-16, as the reader counts.
    qint32 m_current = 0;
    int m_depth = 0;
    QString m_characters;
};

Result<void> BodyTree::readXml(qsizetype start)
{
    return XmlReader(*this, start).read();
}

} // namespace mqdesk
