#pragma once

#include "fields/bodytree.h"
#include "fields/edit.h"

namespace mqdesk {

/// The tree's text with an edit made. In JSON and XML only the bytes of what is edited change. `adds` is set if a
/// field was not there before. Fails rather than leave a text that no longer parses.
Result<QByteArray> editedText(const BodyTree& tree, const Edit& edit, bool& adds);

/// `original` with the values that differ between `formatted`, which is `original` with other blanks, and `edited`.
/// Absent if more than values differ.
std::optional<QByteArray> withEditedValues(const QByteArray& original, const QByteArray& formatted,
                                           const QByteArray& edited);

} // namespace mqdesk
