#pragma once

#include "message/packet.h"

namespace mqdesk {

/// What the Java client adds to a message that it compresses.
inline const QString PlainSizeProperty = u"JMS_SUN_UNCOMPRESSED_SIZE"_s;
inline const QString CompressedSizeProperty = u"JMS_SUN_COMPRESSED_SIZE"_s;

/// Gives a draft a new body, compressed if its flag says so, with the sizes that the Java client needs to inflate it.
void setPlainBody(PacketDraft& draft, const QByteArray& plain);

/// Like PacketDraft::setText, but refuses text that does not fit instead of cutting it.
Result<void> setWholeText(PacketDraft& draft, Item item, const QString& text);

/// Reads pairs of hex digits, with any blanks between them.
Result<QByteArray> parseHex(const QString& text);

} // namespace mqdesk
