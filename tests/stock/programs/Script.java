import java.util.*;

/**
 * An endless random script, fixed by its seed.
 *
 * A consumer lives for one step only: what a lasting one has prefetched depends on timing. FLOW_CONTROL is left out
 * for the same reason.
 */
final class Script {
    enum Target { QUEUE_A, QUEUE_B, TOPIC, DMQ }
    enum Mode { AUTO, CLIENT, TRANSACTED }
    /** SETTLE acknowledges or commits; ABANDON closes the session without; GIVE_UP declares the messages dead. */
    enum Ending { SETTLE, ABANDON, GIVE_UP }

    record Letter(String label, int priority, boolean persistent, int bytes) {}

    sealed interface Step {}
    record Send(Target to, Letter letter) implements Step {}
    record SendInTransaction(Target to, Letter letter, boolean commit) implements Step {}
    /** Sends a short-lived message and waits until it has gone. */
    record Expire(Target to, Letter letter) implements Step {}
    /** Receives up to count messages, again after each of the retries (recover or rollback), and then ends. */
    record Receive(Target from, int subscription, Mode mode, int count, int retries, Ending ending) implements Step {}
    /** Two consumers take all that a queue holds. Which gets what depends on timing, so only the whole counts. */
    record Share(Target from) implements Step {}
    /** Browses with a selector, and then opens a consumer with it on an empty queue. */
    record Select(Target from, String selector) implements Step {}
    /** Receives one message more than a transaction may, perhaps sends, and ends. */
    record Overrun(boolean sends, boolean commit) implements Step {}
    record Update(Target target, String option) implements Step {}
    record Purge(Target target) implements Step {}
    record PurgeSubscription(int subscription) implements Step {}

    static final int SUBSCRIPTIONS = 2;

    private final Random random;
    private int letters;

    Script(long seed) { random = new Random(new SplittableRandom(seed).nextLong()); }

    Step next() {
        int roll = random.nextInt(110);
        if (roll >= 109) return new Overrun(random.nextBoolean(), random.nextBoolean());
        if (roll >= 107) return new Share(oneOf(Target.QUEUE_A, Target.QUEUE_B));
        if (roll >= 100) return new Select(oneOf(Target.QUEUE_A, Target.QUEUE_B, Target.DMQ), selector());
        if (roll < 48) return new Send(ordinary(), letter());
        if (roll < 56) return new SendInTransaction(ordinary(), letter(), random.nextBoolean());
        if (roll < 58) return new Expire(ordinary(), letter());
        if (roll < 76) return receive();
        if (roll < 94) return new Update(ordinary(), option());
        if (roll < 96) return new Update(Target.DMQ, "maxNumMsgs=" + oneOf(3, 8, 1000));
        if (roll < 99) return new Purge(oneOf(Target.values()));
        return new PurgeSubscription(random.nextInt(SUBSCRIPTIONS));
    }

    private Step receive() {
        Target from = oneOf(Target.values());
        Mode mode = oneOf(Mode.values());
        Ending ending = mode == Mode.AUTO ? Ending.SETTLE : oneOf(Ending.SETTLE, Ending.ABANDON);
        // A topic message that is given up dies at another moment on purpose: see OwnBehaviour.
        boolean mayGiveUp = from == Target.QUEUE_A || from == Target.QUEUE_B;
        if (mode == Mode.CLIENT && mayGiveUp && random.nextInt(3) == 0) ending = Ending.GIVE_UP;
        int retries = mode == Mode.AUTO ? 0 : random.nextInt(3);
        return new Receive(from, random.nextInt(SUBSCRIPTIONS), mode, 1 + random.nextInt(3), retries, ending);
    }

    private String selector() {
        String one = operand() + oneOf(" = ", " <> ") + operand();
        return oneOf(one, "NOT (" + one + ")", one + oneOf(" AND ", " OR ") + operand() + " = " + operand());
    }

    private String operand() {
        return oneOf("JMSPriority", "JMSPriority", "JMSCorrelationID", "missing", "4", "4.0", "'m1'", "TRUE", "(JMSPriority > 1)",
            "4 / 0", "JMSPriority + 0");
    }

    private String option() {
        return switch (random.nextInt(8)) {
            case 0, 1, 2 -> "maxNumMsgs=" + oneOf(1, 2, 3, 5, -1);
            // The limits fall between sums of sizes, so a few bytes more of headers decide nothing.
            case 3 -> "maxTotalMsgBytes=" + oneOf(25_000, 55_000, -1);
            case 4, 5, 6 -> "limitBehavior=" + oneOf("REMOVE_OLDEST", "REMOVE_LOW_PRIORITY", "REJECT_NEWEST");
            default -> "useDMQ=" + oneOf(true, true, false);
        };
    }

    private Letter letter() {
        return new Letter("m" + ++letters, oneOf(1, 4, 4, 4, 9), random.nextBoolean(), oneOf(1, 1, 10_000, 20_000));
    }

    private Target ordinary() { return oneOf(Target.QUEUE_A, Target.QUEUE_A, Target.QUEUE_B, Target.TOPIC); }

    @SafeVarargs private <T> T oneOf(T... choices) { return choices[random.nextInt(choices.length)]; }
}
