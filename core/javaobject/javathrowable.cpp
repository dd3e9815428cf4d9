#include "javaobject/javathrowable.h"

#include "base/limits.h"
#include "base/text.h"

namespace mqdesk {

namespace {

QString frameText(const JavaObject& frame)
{
    QString place = asString(frame.field(u"fileName"));
    if (place.isEmpty())
        place = u"Unknown Source"_s;
    else if (const qint64 line = asNumber(frame.field(u"lineNumber")); line > 0)
        place += u':' + QString::number(line);
    return u"\tat %1.%2(%3)"_s.arg(asString(frame.field(u"declaringClass")), asString(frame.field(u"methodName")),
                                   place);
}

} // namespace

QString stackTraceText(const JavaValue& throwable)
{
    QString text;
    JavaValue current = throwable;
    for (const JavaObject* link = asObject(current);
         link && link->slice(u"java.lang.Throwable") && text.size() < limits::StackTraceLength;
         link = asObject(current)) {
        const QString message = asString(link->field(u"detailMessage"));
        text += (text.isEmpty() ? QString() : u"\nCaused by: "_s) + link->type->name;
        if (!message.isEmpty())
            text += u": "_s + message;
        const JavaValue trace = link->field(u"stackTrace");
        if (const JavaObject* frames = asObject(trace)) {
            for (const JavaValue& element : frames->elements) {
                if (const JavaObject* frame = asObject(element); frame && text.size() < limits::StackTraceLength)
                    text += u'\n' + frameText(*frame);
            }
        }
        // JMSException keeps its cause in a field of its own.
        JavaValue cause = link->field(u"cause");
        current = asObject(cause) ? cause : link->field(u"linkedException");
    }
    return text;
}

JavaValue javaIllegalState(const QString& message)
{
    constexpr quint8 Plain = JavaClass::Serializable;
    static const JavaClassPtr throwable =
        javaClass(u"java.lang.Throwable"_s, 0xD5C635273977B8CB, Plain | JavaClass::WritesExtra,
                  u"Ljava/lang/Throwable; cause, Ljava/lang/String; detailMessage, "
                  "[Ljava/lang/StackTraceElement; stackTrace, Ljava/util/List; suppressedExceptions"_s);
    static const JavaClassPtr exception = javaClass(u"java.lang.Exception"_s, 0xD0FD1F3E1A3B1CC4, Plain, {}, throwable);
    static const JavaClassPtr runtime =
        javaClass(u"java.lang.RuntimeException"_s, 0x9E5F06470A3483E5, Plain, {}, exception);
    static const JavaClassPtr type =
        javaClass(u"java.lang.IllegalStateException"_s, 0xE65755E69A46F248, Plain, {}, runtime);
    return javaInstance(type, {{u"detailMessage"_s, message}});
}

} // namespace mqdesk
