#pragma once

#include "content/prettytext.h"
#include "fields/field.h"
#include "javaobject/javavalue.h"
#include "message/packet.h"

#include <span>

namespace mqdesk {

/// Bytes of a body's text in UTF-8.
struct TextSpan
{
    qint32 begin = 0;
    qint32 end = 0;
};

/// One value in a body. Its descendants follow it in the tree's list, up to `end`.
struct BodyNode
{
    QByteArrayView name; ///< Null for the root and for an element of a list.
    QByteArrayView text;
    FieldType type = FieldType::Null;
    qint32 parent = -1;
    qint32 end = 0;
    TextSpan member;  ///< In JSON and XML: all of it, with its name.
    TextSpan content; ///< In JSON the value with its quotes or brackets; in XML what stands between tags or quotes.
};

/// The values of a JSON, XML, map, stream or object body. Any other body, and one that does not parse, has none.
class BodyTree
{
public:
    /// Bytes are read in `encoding`; without one, in the one that they name or else in a guessed one.
    explicit BodyTree(const Packet& message, const QByteArray& encoding = {});
    explicit BodyTree(const QByteArray& utf8);
    Q_DISABLE_COPY_MOVE(BodyTree)

    /// What it is, or was meant to be.
    Syntax syntax() const { return m_syntax; }
    /// Of a text or bytes body that can be read as text, in UTF-8.
    const std::optional<QByteArray>& text() const { return m_text; }
    const QByteArray& encoding() const { return m_encoding; }
    bool isEncodingGuessed() const { return m_isGuessed; }
    /// Why it does not parse, with the position. Empty if it does, and for plain text.
    const QString& problem() const { return m_problem; }

    /// The first is the root, which in XML is above the root element.
    const std::vector<BodyNode>& nodes() const { return m_nodes; }
    std::vector<qint32> childrenOf(qint32 node) const;
    /// In the order of the body. A name also applies to each element of a list, so `[*]` may be left out.
    std::vector<qint32> find(std::span<const Field::Step> steps) const;
    FieldValue valueOf(qint32 node) const;
    /// With `[*]` for the elements of lists.
    QString pathOf(qint32 node) const;
    /// The innermost node at a byte of the text; -1 if there is none.
    qint32 nodeAt(qsizetype offset) const;

private:
    class JsonReader;
    class XmlReader;

    void readText();
    Result<void> readJson(qsizetype start);
    Result<void> readXml(qsizetype start);
    Result<void> addJava(qint32 parent, QByteArrayView name, const JavaValue& value);
    Result<void> readValues(BodyType type, const QByteArray& plain);
    /// Appends a node without descendants.
    Result<qint32> add(qint32 parent, QByteArrayView name, FieldType type);
    /// Keeps a text for as long as the tree lives. The view is never null.
    QByteArrayView keep(QByteArray text);
    void collect(qint32 node, const Field::Step& step, std::vector<qint32>& found) const;

    Syntax m_syntax = Syntax::Plain;
    std::optional<QByteArray> m_text;
    QByteArray m_encoding;
    bool m_isGuessed = false;
    QString m_problem;
    std::vector<BodyNode> m_nodes;
    std::vector<QByteArray> m_kept;
    qint64 m_keptBytes = 0;
};

} // namespace mqdesk
