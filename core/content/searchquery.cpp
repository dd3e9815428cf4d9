#include "content/searchquery.h"

#include "base/bytes.h"
#include "base/encoding.h"
#include "base/textforms.h"
#include "content/bodytext.h"
#include "content/javanode.h"
#include "message/body.h"

#include <QRegularExpression>
#include <QStringEncoder>

#include <QVarLengthArray>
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

/// How many units at the front fold as one. Normalising a run of marks is quadratic, so a long one is done in pieces.
constexpr qsizetype LongestCluster = 32;
qsizetype clusterLength(QStringView text)
{
    qsizetype length = 1;
    while (length < std::min(LongestCluster, text.size()) && joinsPrevious(text[length]))
        ++length;
    return length;
}

void appendFolded(QString& form, QStringView cluster)
{
    const char16_t unit = cluster.front().unicode();
    if (const char16_t folded = foldedUnits()[unit]; cluster.size() == 1 && (folded != 0 || unit == 0))
        form += QChar(folded);
    else
        form += foldedText(cluster.toString());
}

/// The form in which text is compared: NFKC, case folded.
QString searchForm(QStringView text)
{
    QString form;
    for (qsizetype length = 0; !text.isEmpty(); text = text.sliced(length))
        appendFolded(form, text.first(length = clusterLength(text)));
    return form;
}

/// All that a text may turn into, or be a part of, when it is folded.
QString foldedParts(const QString& text)
{
    const QString parts = text.normalized(QString::NormalizationForm_KD);
    return parts + parts.toCaseFolded().normalized(QString::NormalizationForm_KD);
}

/// For each unit, whether folding could make it a part of `words`.
std::vector<char> unitsBearingOn(const QString& words)
{
    static const auto changing = [] {
        std::vector<std::pair<char16_t, QString>> found;
        for (char32_t unit = 0; unit < 0x10000; ++unit) {
            if (QChar::decompositionTag(unit) != QChar::NoDecomposition || QChar::toCaseFolded(unit) != unit)
                found.emplace_back(char16_t(unit), foldedParts(QString(QChar(unit))));
        }
        return found;
    }();
    std::vector<char> inWords(0x10000);
    for (const QChar c : words + foldedParts(words))
        inWords[c.unicode()] = 1;
    std::vector<char> bearing = inWords;
    for (const auto& [unit, parts] : changing) {
        if (std::ranges::any_of(parts, [&](QChar c) { return inWords[c.unicode()] != 0; }))
            bearing[unit] = 1;
    }
    // The tables do not reach beyond one unit.
    std::fill(bearing.begin() + 0xd800, bearing.begin() + 0xdc00, 1);
    return bearing;
}

/// The search form of just those stretches that bear on the words, as UTF-8 with a byte between them that no word has.
/// Folding is the cost of a search, and nearly all of a binary body is passed over.
QByteArray searchFormOfStretches(QStringView text, const std::vector<char>& bearing)
{
    const auto bears = [&](QChar c) { return bearing[c.unicode()] != 0; };
    QByteArray form;
    QString stretch;
    QStringEncoder toUtf8(QStringConverter::Utf8, QStringConverter::Flag::Stateless);
    for (const QChar* next = text.begin();;) {
        const QChar* start = std::find_if(next, text.end(), bears);
        if (start == text.end())
            return form;
        for (const QChar* earliest = start - std::min<qsizetype>(start - next, LongestCluster - 1);
             start > earliest && joinsPrevious(*start);)
            --start;
        stretch.resize(0);
        for (next = start; next != text.end();) {
            const QStringView cluster(next, clusterLength({next, text.end()}));
            next = cluster.end();
            if (std::ranges::none_of(cluster, bears))
                break;
            appendFolded(stretch, cluster);
        }
        const qsizetype size = form.size();
        form.resize(size + toUtf8.requiredSpace(stretch.size()) + 1);
        char* end = toUtf8.appendToBuffer(form.data() + size, stretch);
        *end++ = '\xff';
        form.truncate(end - form.constData());
    }
}

/// Whether a property holds ids, times or addresses that a broker or mqdesk has put there.
bool isStamp(QByteArrayView name, QByteArrayView text)
{
    if (!name.startsWith("JMS_SUN_DMQ_"))
        return name.startsWith("mqdeskOriginal");
    // A broker's own comment begins with a code.
    return name.endsWith("_COMMENT") ? text.startsWith("[B") : !name.endsWith("_EXCEPTION");
}

} // namespace

struct SearchQuery::Word
{
    explicit Word(QByteArray form) : bytes(std::move(form)), searcher(bytes.begin(), bytes.end()) {}

    bool isIn(QByteArrayView form) const
    {
        // A plain search is several times faster, and its worst case grows with the word's length.
        constexpr qsizetype Short = 24;
        return bytes.size() <= Short
                   ? std::string_view(form.data(), form.size()).find(bytes.constData(), 0, bytes.size())
                         != std::string_view::npos
                   : searcher(form.begin(), form.end()).first != form.end();
    }

    /// A short number, such as an order's, would occur inside ids and times by chance, so there it has to match whole.
    bool isInStamps(QByteArrayView form) const
    {
        const auto isDigit = [](char c) { return c >= '0' && c <= '9'; };
        if (bytes.size() >= 10 || !std::ranges::all_of(bytes, isDigit))
            return isIn(form);
        for (qsizetype at = form.indexOf(bytes); at >= 0; at = form.indexOf(bytes, at + 1)) {
            const qsizetype end = at + bytes.size();
            if ((at == 0 || !isDigit(form[at - 1])) && (end == form.size() || !isDigit(form[end])))
                return true;
        }
        return false;
    }

    const QByteArray bytes;
    /// Unlike QByteArray::indexOf, it is linear in the worst case.
    const std::boyer_moore_searcher<const char*> searcher;
};

/// One message being searched. Each `in…` crosses off the words that it finds, and says whether none is left.
class SearchQuery::Search
{
public:
    explicit Search(const SearchQuery& query) : m_bearing(*query.m_bearing)
    {
        for (const auto& word : query.m_words)
            m_missing.push_back(word.get());
    }

    bool inText(QStringView text) { return inForm(searchFormOfStretches(text, m_bearing)); }

    /// ASCII needs no folding but of its case, so all of that is gathered and searched at once.
    bool inHeadersAndProperties(const Packet& message)
    {
        constexpr std::array Searched{Item::Destination, Item::CorrelationId, Item::Type, Item::ReplyTo};
        Bytes own;
        Bytes stamped;
        const auto add = [&](Bytes& ascii, QByteArrayView name, QByteArrayView text) {
            if (!isAscii(name) || !isAscii(text)) {
                inText((name.isNull() ? QString() : fromModifiedUtf8(name) + u'=') + fromModifiedUtf8(text));
                return;
            }
            ascii.append(name.data(), name.size());
            ascii.append("=", name.isNull() ? 0 : 1);
            ascii.append(text.data(), text.size());
            ascii.append('\xff');
        };
        const MessageId::Spelling id = message.id().spelling();
        add(stamped, {}, {id.data(), id.size()});
        add(stamped, {}, message.item(Item::ShownId).value_or(QByteArrayView()));
        for (const Item item : Searched)
            add(own, {}, message.item(item).value_or(QByteArrayView()));
        Properties::forEach(message.propertyBytes(),
                            [&](QByteArrayView name, QByteArrayView text, const PropertyValue* other) {
                                Bytes& ascii = isStamp(name, text) ? stamped : own;
                                other ? add(ascii, name, toModifiedUtf8(propertyText(*other))) : add(ascii, name, text);
                            });
        return inAscii(own) || inAscii(stamped, &Word::isInStamps);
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
            return type == BodyType::Map ? inNamedValue(entry.first, entry.second) : inValue(entry.second);
        });
    }

private:
    using Bytes = QVarLengthArray<char, 2048>;
    using Test = bool (Word::*)(QByteArrayView) const;

    bool inAscii(Bytes& text, Test isIn = &Word::isIn)
    {
        // In blocks of a fixed length, which the compiler turns into vector instructions.
        constexpr qsizetype Block = 32;
        const qsizetype size = text.size();
        text.resize(size + Block);
        std::fill_n(text.data() + size, Block, 0);
        for (char* block = text.data(); block < text.data() + size; block += Block) {
            for (int at = 0; at < Block; ++at)
                block[at] = char(block[at] | (quint8(block[at] - 'A') < 26 ? 0x20 : 0));
        }
        return inForm({text.data(), size}, isIn);
    }

    bool inForm(QByteArrayView form, Test isIn = &Word::isIn)
    {
        std::erase_if(m_missing, [&](const Word* word) { return (word->*isIn)(form); });
        return m_missing.empty();
    }

    bool inUtf8(const QByteArray& bytes)
    {
        if (!isAscii(bytes))
            return inText(QString::fromUtf8(bytes));
        Bytes copy;
        copy.append(bytes.constData(), bytes.size());
        return inAscii(copy);
    }

    bool inBytes(const QByteArray& bytes)
    {
        if (inUtf8(bytes))
            return true;
        // Read in other encodings, good UTF-8 would only give chance matches.
        if (bytes.isValidUtf8() && readableText(bytes))
            return false;
        constexpr std::array Others{"Shift_JIS", "EUC-JP", "windows-1252", "UTF-16BE", "UTF-16LE"};
        // Java's writeChar is big-endian, and may follow an odd number of bytes.
        return std::ranges::any_of(Others, [&](const char* other) { return inText(decodeText(bytes, other).text); })
               || inText(decodeText(QByteArrayView(bytes).sliced(1), "UTF-16BE").text);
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

    /// Also as `name=value`, which is how a preview shows it.
    bool inNamedValue(const QString& name, const JavaValue& value)
    {
        constexpr qsizetype Short = 200;
        return inSharedText(name) || inValue(value)
               || (name.size() < Short && !asObject(value) && inText(name + u'=' + javaValueText(value).left(Short)));
    }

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
            if (node.isNamedByMessage(index) ? inNamedValue(name, child) : inValue(child))
                return true;
        }
        return false;
    }

    const std::vector<char>& m_bearing;
    std::vector<const Word*> m_missing;
    std::unordered_set<const void*> m_seen;
    std::vector<JavaValue> m_kept;
};

SearchQuery::SearchQuery(const QString& text)
{
    // A phrase that is still being typed runs to the end. A quote inside a word is part of it, as in "id":17.
    static const QRegularExpression wordOrPhrase(uR"re(["“”]([^"“”]*)(?:["“”](?=\s|\z)|\z)|(\S+))re"_s);
    QString allWords;
    for (const auto& match : wordOrPhrase.globalMatch(QString::fromUtf8(searchForm(text).toUtf8()))) {
        const QString word = match.captured(match.lastCapturedIndex());
        if (!word.isEmpty())
            m_words.push_back(std::make_shared<const Word>(word.toUtf8()));
        allWords += word;
    }
    m_hasPhrase = allWords.contains(u' ');
    if (!isEmpty())
        m_bearing = std::make_shared<const std::vector<char>>(unitsBearingOn(allWords));
}

QStringList SearchQuery::words() const
{
    QStringList all;
    for (const auto& word : m_words)
        all += QString::fromUtf8(word->bytes);
    return all;
}

bool SearchQuery::matches(const Packet& message, const QString& beside) const
{
    if (isEmpty())
        return true;
    Search search(*this);
    return search.inHeadersAndProperties(message) || search.inBody(message)
           || (!beside.isEmpty() && search.inText(beside))
           // A preview shows bytes as hex, and blanks as one.
           || ((message.bodyType() != BodyType::Text || m_hasPhrase) && search.inText(bodyPreview(message)));
}

} // namespace mqdesk
