#include "content/searchquery.h"

#include "content/bodytext.h"
#include "content/encoding.h"
#include "content/javanode.h"
#include "message/body.h"

#include <QRegularExpression>

#include <algorithm>
#include <functional>
#include <unordered_set>

namespace mqdesk {

namespace {

/// Whether normalisation may join this unit to the one before it.
bool joinsPrevious(QChar c)
{
    const char16_t unit = c.unicode();
    return c.isMark() || c.isLowSurrogate() || unit == 0xff9e || unit == 0xff9f || (unit >= 0x1160 && unit <= 0x11ff);
}

QString foldedText(QStringView text)
{
    return text.toString().normalized(QString::NormalizationForm_KC).toCaseFolded();
}

/// What each unit folds to when it stands alone; 0 where that is not a single unit.
const std::vector<char16_t>& foldedUnits()
{
    static const std::vector<char16_t> table = [] {
        std::vector<char16_t> units(0x10000);
        for (size_t unit = 0; unit < units.size(); ++unit) {
            const QString folded = foldedText(QString(QChar(char16_t(unit))));
            units[unit] = folded.size() == 1 ? folded.front().unicode() : u'\0';
        }
        return units;
    }();
    return table;
}

/// The form in which text is compared: NFKC, case folded, as UTF-8.
QByteArray searchForm(QStringView text)
{
    // Normalising a run of marks is quadratic, so a long one is done in pieces.
    constexpr qsizetype MaxJoined = 32;
    const std::vector<char16_t>& table = foldedUnits();
    QString form;
    form.reserve(text.size());
    while (!text.isEmpty()) {
        qsizetype length = 1;
        while (length < std::min(MaxJoined, text.size()) && joinsPrevious(text[length]))
            ++length;
        const char16_t unit = text.front().unicode();
        if (length == 1 && (table[unit] != 0 || unit == 0))
            form += QChar(table[unit]);
        else
            form += foldedText(text.first(length));
        text = text.sliced(length);
    }
    return form.toUtf8();
}

} // namespace

struct SearchQuery::Word
{
    explicit Word(QByteArray form) : bytes(std::move(form)), searcher(bytes.begin(), bytes.end()) {}

    const QByteArray bytes;
    /// Unlike QByteArray::indexOf, it is linear in the worst case.
    const std::boyer_moore_searcher<const char*> searcher;
};

/// One message being searched. Each `in…` crosses off the words that it finds, and says whether none is left.
class SearchQuery::Search
{
public:
    explicit Search(const SearchQuery& query)
    {
        for (const auto& word : query.m_words)
            m_missing.push_back(word.get());
    }

    bool inHeaders(const Packet& message)
    {
        constexpr std::array Searched{Item::Destination, Item::ShownId, Item::CorrelationId, Item::Type, Item::ReplyTo};
        return inText(message.id().text())
               || std::ranges::any_of(Searched, [&](Item item) { return inText(message.text(item)); });
    }

    bool inProperties(const Properties& properties)
    {
        return std::ranges::any_of(properties, [this](const Properties::Entry& entry) {
            return inText(entry.first) || inText(propertyText(entry.second));
        });
    }

    bool inBody(const Packet& message)
    {
        const auto plain = plainBody(message);
        if (!plain)
            return false;
        const BodyType type = message.bodyType();
        if (type == BodyType::Text)
            return inUtf8(*plain);
        if (type == BodyType::Bytes || type == BodyType::None)
            return inBytes(*plain);
        const auto values = bodyValues(type, *plain);
        if (!values)
            return inBytes(*plain);
        return std::ranges::any_of(*values, [&](const auto& entry) {
            return (type == BodyType::Map && inSharedText(entry.first)) || inValue(entry.second);
        });
    }

private:
    bool inForm(const QByteArray& form)
    {
        std::erase_if(m_missing,
                      [&](const Word* word) { return word->searcher(form.begin(), form.end()).first != form.end(); });
        return m_missing.empty();
    }

    bool inText(QStringView text) { return inForm(searchForm(text)); }

    bool inUtf8(const QByteArray& bytes)
    {
        return isAscii(bytes) ? inForm(bytes.toLower()) : inText(QString::fromUtf8(bytes));
    }

    bool inBytes(const QByteArray& bytes)
    {
        if (inUtf8(bytes))
            return true;
        // Read in other encodings, good UTF-8 would only give chance matches.
        if (guessEncoding(bytes) == Encoding::Utf8)
            return false;
        const auto inEncoding = [&](Encoding encoding) {
            return encoding != Encoding::Utf8 && inText(decodeText(bytes, encoding).text);
        };
        // Java's writeChar is big-endian, and may follow an odd number of bytes.
        return std::ranges::any_of(AllEncodings, inEncoding)
               || inText(decodeText(QByteArrayView(bytes).sliced(1), Encoding::Utf16BigEndian).text);
    }

    /// A stream can refer to one long value many times. What is remembered is kept, so that no address is reused.
    template <typename Data>
    bool isNew(const Data& data)
    {
        constexpr qsizetype WorthRemembering = 64;
        if (data.size() < WorthRemembering)
            return true;
        const bool inserted = m_seen.insert(data.constData()).second;
        if (inserted)
            m_kept.emplace_back(data);
        return inserted;
    }

    bool inSharedText(const QString& text) { return isNew(text) && inText(text); }

    bool inValue(const JavaValue& value)
    {
        if (const auto* bytes = std::get_if<QByteArray>(&value))
            return isNew(*bytes) && inBytes(*bytes);
        if (const auto* block = std::get_if<JavaBlock>(&value))
            return inBytes(block->bytes);
        const JavaObject* object = asObject(value);
        if (object) {
            if (!m_seen.insert(object).second)
                return false;
            m_kept.push_back(value);
        }
        const JavaNode node(value);
        if ((object && inText(node.type())) || (node.isScalar() && inSharedText(node.text())))
            return true;
        for (qsizetype index = 0; index < node.childCount(); ++index) {
            const auto [name, child] = node.child(index);
            if ((node.isNamedByMessage(index) && inSharedText(name)) || inValue(child))
                return true;
        }
        return false;
    }

    std::vector<const Word*> m_missing;
    std::unordered_set<const void*> m_seen;
    std::vector<JavaValue> m_kept;
};

SearchQuery::SearchQuery(const QString& text)
{
    // A phrase that is still being typed runs to the end. A quote inside a word is part of it, as in "id":17.
    static const QRegularExpression wordOrPhrase(uR"re(["“”]([^"“”]*)(?:["“”](?=\s|\z)|\z)|(\S+))re"_s);
    for (const auto& match : wordOrPhrase.globalMatch(QString::fromUtf8(searchForm(text)))) {
        const QString word = match.captured(match.lastCapturedIndex());
        if (!word.isEmpty())
            m_words.push_back(std::make_shared<const Word>(word.toUtf8()));
    }
}

bool SearchQuery::matches(const Packet& message) const
{
    if (isEmpty())
        return true;
    Search search(*this);
    return search.inHeaders(message) || search.inProperties(message.properties()) || search.inBody(message);
}

} // namespace mqdesk
