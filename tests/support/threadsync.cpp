// Qt is not built with ThreadSanitizer, which so misses the order that Qt keeps between threads. This tells it, by
// standing in front of some functions of Qt 6.4, GLib and glibc.
#include <QDeadlineTimer>
#include <QThread>

#include <cstdarg>
#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace {

template <typename Function>
Function* shadowed(const char* symbol)
{
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, symbol));
}

/// One token for all queued signals, which hides a race that only unrelated events happen to order.
char postedEvents;

/// A thread's last event, the deletion of its objects, follows all else that it did.
const bool isHooked = QInternal::registerCallback(QInternal::EventNotifyCallback, [](void**) {
    __tsan_acquire(&postedEvents);
    __tsan_release(QThread::currentThread());
    return false;
});

/// A function on its way to another thread: its making comes before its call, and that before its end.
class OrderedCall : public QtPrivate::QSlotObjectBase
{
public:
    explicit OrderedCall(QSlotObjectBase* function) : QSlotObjectBase(&operate), m_function(function)
    {
        __tsan_release(this);
    }

private:
    static void operate(int operation, QSlotObjectBase* base, QObject* receiver, void** arguments, bool* /*isEqual*/)
    {
        __tsan_acquire(base);
        auto* self = static_cast<OrderedCall*>(base);
        if (operation == Call) {
            self->m_function->call(receiver, arguments);
            __tsan_release(base);
        } else if (operation == Destroy) {
            self->m_function->destroyIfLastRef();
            delete self;
        }
    }

    QSlotObjectBase* m_function;
};

} // namespace

extern "C" void g_main_context_wakeup(void* context)
{
    static auto* const wake = shadowed<void(void*)>("g_main_context_wakeup");
    if (isHooked)
        __tsan_release(&postedEvents);
    wake(context);
}

bool QMetaObject::invokeMethodImpl(QObject* object, QtPrivate::QSlotObjectBase* slot, Qt::ConnectionType type,
                                   void* ret)
{
    static auto* const invoke = shadowed<bool(QObject*, QtPrivate::QSlotObjectBase*, Qt::ConnectionType, void*)>(
        "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv");
    auto* call = new OrderedCall(slot);
    call->ref();
    const bool isInvoked = invoke(object, call, type, ret);
    if (type == Qt::BlockingQueuedConnection)
        __tsan_acquire(call);
    __tsan_release(call);
    call->destroyIfLastRef();
    return isInvoked;
}

bool QThread::wait(QDeadlineTimer deadline)
{
    static auto* const waitFor = shadowed<bool(QThread*, QDeadlineTimer)>("_ZN7QThread4waitE14QDeadlineTimer");
    const bool hasEnded = waitFor(this, deadline);
    if (hasEnded)
        __tsan_acquire(this);
    return hasEnded;
}

/// QProcess starts a child that shares its memory, which stops ThreadSanitizer. This one gets a copy.
extern "C" int clone(int (*child)(void*), void* /*stack*/, int /*flags*/, void* argument, ...) noexcept
{
    const pid_t pid = fork();
    if (pid == 0)
        _exit(child(argument));
    va_list more;
    va_start(more, argument);
    *va_arg(more, int*) = int(syscall(SYS_pidfd_open, pid, 0));
    va_end(more);
    return pid;
}
