#include "index/sortkey.h"

#include "index/messagequery.h"

#include <QtEndian>

#include <bit>
#include <cmath>

namespace mqdesk {

namespace {

constexpr quint64 KeySignBit = quint64(1) << 63;

void appendKeyBits(std::string& key, quint64 bits)
{
    const quint64 bigEndian = qToBigEndian(bits);
    key.append(reinterpret_cast<const char*>(&bigEndian), sizeof bigEndian);
}

/// The end mark puts a text before those that begin with it.
void appendKeyText(std::string& key, QByteArrayView text)
{
    key.append(text.begin(), text.end()).push_back('\0');
}

void appendKeyCell(std::string& key, QByteArrayView cell)
{
    bool isNumber = false;
    const double number = cell.toDouble(&isNumber);
    isNumber = isNumber && !std::isnan(number);
    key.push_back(isNumber ? '0' : '1');
    if (const auto bits = std::bit_cast<quint64>(number); isNumber)
        appendKeyBits(key, bits & KeySignBit ? ~bits : bits | KeySignBit);
    appendKeyText(key, cell);
}

/// Sixteen bytes of a key.
struct KeyPiece
{
    static constexpr size_t Length = 16;

    std::pair<quint64, quint64> bits;
    Slot slot = 0;
    bool isLast = false;
};

} // namespace

void makeSortKey(const SummaryStore& store, Slot slot, int column, std::string& key)
{
    const SummaryStore::Row& row = store.row(slot);
    const MessageSummary& kind = store.kindOf(row);
    const auto number = [&](qint64 value) { appendKeyBits(key, quint64(value) ^ KeySignBit); };
    key.clear();
    switch (column) {
    case MessageQuery::SourceOrder:
        break;
    case MessageQuery::Time:
        number(store.timeOf(row));
        break;
    case MessageQuery::Broker:
        appendKeyText(key, kind.broker.toUtf8());
        break;
    case MessageQuery::Place:
        appendKeyText(key, kind.place.toUtf8());
        break;
    case MessageQuery::Origin:
        appendKeyText(key, kind.origin.name.toUtf8());
        break;
    case MessageQuery::Reason:
        number(kind.reason ? int(*kind.reason) : -1);
        break;
    case MessageQuery::Priority:
        number(kind.priority);
        break;
    case MessageQuery::Type:
        number(int(kind.bodyType));
        break;
    case MessageQuery::Size:
        number(row.size);
        break;
    case MessageQuery::Preview:
        appendKeyText(key, store.preview(slot));
        break;
    default:
        appendKeyCell(key, store.cell(slot, column - MessageQuery::FirstProperty));
    }
    appendKeyBits(key, row.position);
}

/// Sorts by the first piece of each key, then the runs that are still tied by the next piece, and so on. Keys are made
/// in the order of the slots, in which compressed texts are cheap to read.
void sortSlots(const SummaryStore& store, std::vector<Slot>& order, int column)
{
    using Run = std::pair<quint32, quint32>;
    std::vector<KeyPiece> pieces(order.size());
    std::vector<std::pair<Slot, quint32>> tied; // with the index in `pieces`
    tied.reserve(order.size());
    for (const Slot slot : order)
        tied.emplace_back(slot, quint32(tied.size()));
    std::vector<Run> runs{{0, quint32(order.size())}};
    std::string key;
    for (size_t depth = 0; !tied.empty(); depth += KeyPiece::Length) {
        for (const auto& [slot, index] : tied) {
            makeSortKey(store, slot, column, key);
            const bool isLast = key.size() <= depth + KeyPiece::Length;
            key.resize(depth + KeyPiece::Length);
            pieces[index] = {
                {qFromBigEndian<quint64>(&key[depth]), qFromBigEndian<quint64>(&key[depth + 8])}, slot, isLast};
        }
        tied.clear();
        for (const auto& [from, until] : std::exchange(runs, {})) {
            std::sort(pieces.begin() + from, pieces.begin() + until,
                      [](const KeyPiece& one, const KeyPiece& other) { return one.bits < other.bits; });
            for (quint32 start = from, end = from; start < until; start = end) {
                bool goesOn = false;
                for (; end < until && pieces[end].bits == pieces[start].bits; ++end)
                    goesOn = goesOn || !pieces[end].isLast;
                if (end - start == 1 || !goesOn)
                    continue;
                runs.emplace_back(start, end);
                for (quint32 index = start; index < end; ++index)
                    tied.emplace_back(pieces[index].slot, index);
            }
        }
        std::ranges::sort(tied);
    }
    std::ranges::transform(pieces, order.begin(), &KeyPiece::slot);
}

} // namespace mqdesk
