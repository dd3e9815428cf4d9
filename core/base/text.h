#pragma once

#include <QCoreApplication>
#include <QString>

namespace mqdesk {

using namespace Qt::StringLiterals;

/// The translation context of text outside a QObject: `Tr::tr("…")`.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

/// Decodes a text file as people save it: UTF-8, UTF-16 or UTF-32, with or without a byte order mark, else Latin-1.
QString decodeTextFile(const QByteArray& bytes);

/// Replaces line breaks and other control characters with blanks, and cuts the text to `maxLength` with an ellipsis.
QString oneLine(QStringView text, qsizetype maxLength);

/// Quotes a word for a POSIX shell, if it needs that.
QString shellWord(const QString& word);

} // namespace mqdesk
