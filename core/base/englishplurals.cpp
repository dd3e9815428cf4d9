#include "base/englishplurals.h"

#include "base/text.h"

#include <QTranslator>

namespace mqdesk {

namespace {
class EnglishPlurals : public QTranslator
{
public:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }
    QString translate(const char* /*context*/, const char* source, const char* /*disambiguation*/, int n) const override
    {
        return n < 0 ? QString() : QString::fromUtf8(source).replace(u"(s)"_s, n == 1 ? QString() : u"s"_s);
    }
};
} // namespace

void installEnglishPlurals()
{
    QCoreApplication::installTranslator(new EnglishPlurals(QCoreApplication::instance()));
}

} // namespace mqdesk
