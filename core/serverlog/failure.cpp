#include "serverlog/failure.h"

#include "base/text.h"
#include "base/textforms.h"
#include "fields/messagefields.h"

#include <QRegularExpression>

namespace mqdesk {

QString maskedRootCause(const QString& stackTrace)
{
    constexpr qsizetype Length = 200;
    // A UUID, or any word with a digit in it, together with what joins such words in an id, a time or an amount.
    static const QRegularExpression variable(
        uR"([[:xdigit:]]{8}(?:-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12}|[A-Za-z_]*+[0-9]\w*+(?:[-.:,/][A-Za-z_]*+[0-9]\w*+)*+)"_s);
    const QString line = rootCause(stackTrace);
    // A class name may hold digits, as in HTTP2Exception.
    const qsizetype colon = line.indexOf(u": ");
    const QString head = colon < 0 ? line : line.first(colon);
    const qsizetype classLength = head.contains(u' ') ? 0 : head.size();
    return oneLine(line.first(classLength) + wellFormedText(line.sliced(classLength)).replace(variable, u"#"_s),
                   Length);
}

LoggedExceptionPtr LoggedException::of(const QString& stackTrace, const QString& bean, const QString& log)
{
    static const QRegularExpression ownFrame(
        uR"(\n\s*at (?:\S*/)?+(?!(?:javax?|jakarta|jdk|sun|com\.sun|org\.glassfish|fish\.payara|org\.jboss)\.)(?:[\w$]+\.)*?([\w$]+)\.([\w$<>]+)\(([^()\s]+:\d+)\))"_s);
    LoggedException exception{stackTrace, rootCause(stackTrace), maskedRootCause(stackTrace), bean, {}, log};
    exception.location = ownFrame.match(stackTrace, rootCauseStart(stackTrace)).captured(3);
    for (auto frames = ownFrame.globalMatch(stackTrace); exception.bean.isEmpty() && frames.hasNext();) {
        if (const auto frame = frames.next(); frame.capturedView(2) == u"onMessage")
            exception.bean = frame.captured(1);
    }
    return std::make_shared<const LoggedException>(std::move(exception));
}

void addMarks(Marks& marks, QStringView text)
{
    constexpr size_t MostMarks = 64;
    const auto isInWord = [](QChar c) { return c.unicode() < 0x80 && c.isLetterOrNumber(); };
    for (const QChar* next = text.begin(); next != text.end() && marks.size() < MostMarks;) {
        const QChar* start = std::find_if(next, text.end(), isInWord);
        next = std::find_if_not(start, text.end(), isInWord);
        const QStringView word(start, next);
        if (word.size() >= 4 && std::ranges::any_of(word, [](QChar c) { return c.isDigit(); })
            && std::ranges::count(marks, qHash(word)) == 0)
            marks.push_back(qHash(word));
    }
}

} // namespace mqdesk
