#pragma once

#include <QByteArrayList>
#include <QRandomGenerator>

#include <initializer_list>
#include <vector>

namespace mqdesk {

/// Random JSON or XML that knows where its text values lie.
class GeneratedBody
{
public:
    struct Place
    {
        QString path;
        qsizetype begin = 0;
        qsizetype end = 0;
        char quote = '\0'; ///< Of an XML attribute.
        bool isCdata = false;
    };

    GeneratedBody(quint32 seed, bool isXml) : m_random(seed)
    {
        text = oneOf({"", "\xef\xbb\xbf"});
        if (isXml) {
            text += oneOf({"", "<?xml version='1.0' encoding='utf-8'?>", "<?xml version=\"1.0\"?>\r\n<!DOCTYPE r>"});
            text += between();
            element("body", 0, 0);
        } else {
            text += blanks();
            container("body", 0);
        }
        text += isXml ? between() : blanks();
    }

    QByteArray text;
    std::vector<Place> places;

private:
    QByteArray oneOf(std::initializer_list<const char*> choices)
    {
        return choices.begin()[m_random.bounded(int(choices.size()))];
    }
    QByteArray blanks() { return oneOf({"", "", " ", "\r\n", "\n\t", "  \r"}); }
    QByteArray between()
    {
        // The long one crosses the XML reader's buffer.
        if (m_random.bounded(60) == 0)
            return "<!--" + QByteArray("😀é\r\n").repeated(m_random.bounded(3000)) + "-->";
        return oneOf({"", " ", "\r\n  ", "<!-- <a b='😀'> -->", "<?pi <x> ?>\n"});
    }

    void value(Place place, std::initializer_list<const char*> pieces)
    {
        place.begin = text.size();
        for (int count = m_random.bounded(4); count > 0; --count)
            text += oneOf(pieces);
        place.end = text.size();
        places.push_back(place);
    }

    void container(const QString& path, int depth)
    {
        const bool isList = m_random.bounded(3) == 0;
        text += isList ? '[' : '{';
        const int count = m_random.bounded(5);
        for (int index = 0; index < count; ++index) {
            text += blanks();
            const QString inner = path + QString(isList ? "[%1]" : ".\"k 😀%1\"").arg(index);
            if (!isList) {
                text += oneOf({"\"k 😀", "\"\\u006b \\ud83d\\ude00"}) + QByteArray::number(index) + '"';
                text += blanks() + ':';
                text += blanks();
            }
            if (const int kind = m_random.bounded(depth < 3 ? 4 : 3); kind == 3) {
                container(inner, depth + 1);
            } else if (kind == 2) {
                text += oneOf({"1.50", "-0", "1E+3", "123456789012345678901234567890", "true", "null"});
            } else {
                text += '"';
                value({inner}, {"a", " ", "\\\"", "\\\\", "\\/", "\\u00e9", "😀", "}", "]", ",", ":"});
                text += '"';
            }
            text += blanks() + (index + 1 < count ? "," : "");
        }
        text += blanks() + (isList ? ']' : '}');
    }

    void element(const QString& above, int number, int depth)
    {
        const QByteArray name = oneOf({"", "p:"}) + "é" + QByteArray::number(number);
        const QString path = above + ".é" + QString::number(number);
        text += '<' + name + (depth == 0 ? " xmlns:p='urn:p'" : "");
        for (int index = m_random.bounded(3); index > 0; --index) {
            const char quote = m_random.bounded(2) == 0 ? '"' : '\'';
            text += oneOf({" a", "\r\n\tp:a"}) + QByteArray::number(index);
            text += blanks() + '=';
            text += blanks() + quote;
            value({path + ".@a" + QString::number(index), 0, 0, quote},
                  {"a", " ", ">", "/", "=", "&lt;", "😀", "\r\n", quote == '"' ? "'" : "\""});
            text += quote;
        }
        text += blanks();
        const int kind = depth == 0 ? 4 : m_random.bounded(depth < 3 ? 5 : 4);
        text += kind == 0 ? "/>" : ">";
        if (kind == 0)
            return;
        if (kind == 4) {
            for (int index = m_random.bounded(4); index >= 0; --index) {
                text += between();
                element(path, index, depth + 1);
            }
            text += between();
        } else {
            text += oneOf({"", "", "<!-- c -->"});
            text += kind == 1 ? "<![CDATA[" : "";
            value({path, 0, 0, '\0', kind == 1}, {"a", " ", ">", "&amp;", "&#x1F600;", "😀", "\r\n", "'"});
            text += kind == 1 ? "]]>" : "";
        }
        text += "</" + name + blanks() + '>';
    }

    QRandomGenerator m_random;
};

} // namespace mqdesk
