#pragma once

#include <QByteArrayView>
#include <QString>

namespace mqdesk {

/// A long text in parts that a text widget lays out quickly. Together they are the whole text; each ends at a line's
/// end where there is one near. There is at least one.
qsizetype textPartCount(QStringView text);
QStringView textPart(QStringView text, qsizetype index);

/// The same for a hex dump, whose offsets count from the start of `bytes`.
qsizetype hexPartCount(QByteArrayView bytes);
QString hexPart(QByteArrayView bytes, qsizetype index);

/// Replaces ASCII control characters, except those in `kept`, with their pictures, such as ␀.
QString withVisibleControls(QStringView text, QStringView kept = {});

} // namespace mqdesk
