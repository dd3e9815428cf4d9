package org.mqdesk.junit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * mqdesk's built-in broker, on a free port of this machine. A JVM has one, so that an application context can be shared
 * among test classes. A method that the broker refuses throws an IllegalStateException with the reason.
 */
public final class TestBroker {
    private static final String DEAD_MESSAGE_QUEUE = "mq.sys.dmq";
    private static TestBroker running;

    private final Programs programs;
    private volatile Duration patience = Duration.ofSeconds(10);

    private TestBroker(Programs programs) {
        this.programs = programs;
    }

    /**
     * Starts it at the first call, and sets the system property {@code imqAddressList}. That points every connection
     * factory of Open MQ in this JVM at it, except a read-only one from JNDI.
     */
    public static synchronized TestBroker get() {
        if (running == null) {
            try {
                running = new TestBroker(new Programs());
            } catch (IOException e) {
                throw new UncheckedIOException(e.getMessage(), e);
            }
            System.setProperty("imqAddressList", running.url());
        }
        return running;
    }

    /** HOST:PORT, as imqcmd and mqdesk take it. */
    public String address() {
        return programs.address;
    }

    /** A value for {@code imqAddressList}. */
    public String url() {
        return "mq://" + address() + "/jms";
    }

    /** Creates a queue, or changes one that is in use. Properties are such as {@code maxNumMsgs=10}. */
    public void queue(String name, String... properties) {
        destination("q", name, properties);
    }

    public void topic(String name, String... properties) {
        destination("t", name, properties);
    }

    /** Sets broker properties until the test ends, such as {@code mqdesk.delivery.maxAttempts=3}. */
    public void set(String... properties) {
        run(Arrays.asList("update", "bkr", "-nocheck"), properties);
    }

    /** Makes all messages that much older. When it returns, those that are due have expired or been released. */
    public void advance(Duration time) {
        command("advance", "bkr", "--by", time.getNano() == 0 ? time.getSeconds() + "s" : time.toMillis() + "ms");
    }

    public void stage(Fault fault) {
        List<String> words = new ArrayList<>(Arrays.asList("create", "fault"));
        words.addAll(fault.flags);
        run(words);
    }

    public void removeFaults() {
        command("destroy", "fault");
    }

    /** Done before each test. Clients stay connected, unless they hold messages. */
    public void clear() {
        command("clear", "bkr");
    }

    /** What a browser would see in a queue, without consuming it. A queue that does not exist has none. */
    public List<StoredMessage> messages(String queue) {
        if (!exists("q", queue)) return new ArrayList<>();
        return command("query", "msg", "-n", queue, "--all").stream().map(StoredMessage::new).collect(Collectors.toList());
    }

    public List<StoredMessage> deadMessages() {
        return messages(DEAD_MESSAGE_QUEUE);
    }

    /** Waits until at least that many messages are dead, and returns all that are. */
    public List<StoredMessage> awaitDead(int count) {
        return await(DEAD_MESSAGE_QUEUE, messages -> messages.size() >= count, "at least " + count);
    }

    /** Waits until a queue holds exactly that many. With 0, its consumers have acknowledged and committed all. */
    public List<StoredMessage> awaitMessages(String queue, int count) {
        return await(queue, messages -> messages.size() == count, String.valueOf(count));
    }

    /** How long the methods that wait do so before they fail the test; ten seconds at first. */
    public void setPatience(Duration patience) {
        this.patience = patience;
    }

    /** The events since the test began, with the fields of {@code mqdesk-cmd list trace --json}. */
    public List<Map<String, Object>> trace() {
        return command("list", "trace");
    }

    /** The latest 200 of them, one a line. */
    public String traceText() {
        List<String> lines = programs.command(Arrays.asList("list", "trace"));
        return String.join("\n", lines.subList(Math.max(0, lines.size() - 200), lines.size()));
    }

    /** Runs any command of mqdesk-cmd on this broker, and returns the JSON objects that it prints. */
    public List<Map<String, Object>> command(String... words) {
        return run(Arrays.asList(words));
    }

    private List<Map<String, Object>> run(List<String> words, String... properties) {
        List<String> all = new ArrayList<>(words);
        for (String property : properties) all.addAll(Arrays.asList("-o", property));
        all.add("--json");
        return programs.command(all).stream().filter(line -> line.startsWith("{")).map(Json::parseObject)
            .collect(Collectors.toList());
    }

    private boolean exists(String type, String name) {
        return command("list", "dst", "-t", type).stream().anyMatch(listed -> name.equals(listed.get("name")));
    }

    private void destination(String type, String name, String... properties) {
        if (!exists(type, name)) {
            try {
                run(Arrays.asList("create", "dst", "-t", type, "-n", name), properties);
                return;
            } catch (IllegalStateException e) {
                // A client may have made it just now.
                if (!exists(type, name)) throw e;
            }
        }
        if (properties.length > 0) run(Arrays.asList("update", "dst", "-t", type, "-n", name), properties);
    }

    /** Each look takes some milliseconds, which is all the pause that is needed. */
    private List<StoredMessage> await(String queue, Predicate<List<StoredMessage>> isDone, String wanted) {
        for (long deadline = System.nanoTime() + patience.toNanos(); ; ) {
            List<StoredMessage> messages = messages(queue);
            if (isDone.test(messages)) return messages;
            if (System.nanoTime() - deadline > 0)
                throw new AssertionError("Expected " + wanted + " in " + queue + ", but it holds " + messages.size());
        }
    }
}
