#include "log/logparser.h"

namespace mqdesk {

std::vector<LogRecord> LogParser::parse(const QByteArray& bytes, Release release)
{
    m_pending += bytes;
    if (release == Release::All)
        m_pending += '\n';
    std::string_view rest(m_pending.constData(), m_pending.size());
    m_scanner.charset().learn(rest);
    std::vector<LogRecord> records;
    while (const auto span = m_scanner.take(rest)) {
        if (span->isOpen && release != Release::All && !(release == Release::Whole && span->looksWhole())) {
            rest = {span->bytes.data(), span->bytes.size() + rest.size()};
            break;
        }
        records.push_back(m_scanner.decode(*span));
    }
    m_pending.remove(0, m_pending.size() - qsizetype(rest.size()));
    return records;
}

} // namespace mqdesk
