package org.mqdesk.junit;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** A failure for {@link TestBroker#stage}. Unless narrowed, it strikes at every destination until the test ends. */
public final class Fault {
    /** The request that fails. */
    public enum At { CONNECT, SEND, ACKNOWLEDGE, COMMIT }

    final List<String> flags;

    private Fault(List<String> flags) {
        this.flags = flags;
    }

    /** The broker answers with an error. A refused commit rolls back. */
    public static Fault refuse(At request) {
        return of(request, "refuse");
    }

    /** The connection breaks before the request takes effect. */
    public static Fault disconnect(At request) {
        return of(request, "disconnect");
    }

    /** The request takes effect, and the connection breaks before its reply. */
    public static Fault loseReply(At request) {
        return of(request, "lose-reply");
    }

    /** The request, and all that follows it on its connection, waits this long. */
    public static Fault delay(At request, Duration length) {
        return of(request, "delay").with("--delay", length.toMillis() + "ms");
    }

    /** Only for messages of the queue or topic of this name. */
    public Fault on(String destination) {
        return with("-n", destination);
    }

    public Fault times(int count) {
        return with("--times", String.valueOf(count));
    }

    private static Fault of(At request, String effect) {
        return new Fault(Arrays.asList("--on", request.name().toLowerCase(Locale.ROOT), "--do", effect));
    }

    private Fault with(String flag, String value) {
        List<String> more = new ArrayList<>(flags);
        more.add(flag);
        more.add(value);
        return new Fault(more);
    }
}
