// Qt is not built with ThreadSanitizer, which so misses that an event is posted before it is delivered. This tells it:
// every post wakes the receiver's GLib loop, and every delivery passes Qt's notify hook. Some races are hidden by that.
#include <QtGlobal>
#include <qnamespace.h>

#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>

namespace {

char postedEvents;

const bool isHooked = QInternal::registerCallback(QInternal::EventNotifyCallback, [](void**) {
    __tsan_acquire(&postedEvents);
    return false;
});

} // namespace

extern "C" void g_main_context_wakeup(void* context)
{
    static const auto wake = reinterpret_cast<void (*)(void*)>(dlsym(RTLD_NEXT, "g_main_context_wakeup"));
    if (isHooked)
        __tsan_release(&postedEvents);
    wake(context);
}
