#pragma once

#include "index/summarystore.h"

#include <string>

namespace mqdesk {

/// Replaces `key` with bytes that compare as the messages sort by a MessageQuery::Column. Equal values keep the
/// source's order. In a property column numbers go by value and before text, so that amounts sort as amounts.
void makeSortKey(const SummaryStore& store, Slot slot, int column, std::string& key);

/// Sorts ascending slots by those keys, without ever holding the keys whole.
void sortSlots(const SummaryStore& store, std::vector<Slot>& order, int column);

} // namespace mqdesk
