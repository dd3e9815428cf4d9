import java.util.*;
import javax.jms.*;

/**
 * What a broker has promised about messages that pass through two queues.
 *
 * A message only moves forward through the stages below. An attempt raises the furthest stage it may be at, a
 * confirmation raises the least, and after a crash it must be found, once, between the two.
 */
final class Ledger {
    static final int UNSENT = 0, FIRST = 1, SECOND = 2, CONSUMED = 3;
    /** Keeps audits short however many rounds there are. */
    static final int MAX_UNCONSUMED = 1000;

    private static final class Range { int least = UNSENT, furthest; }
    private record Transaction(List<Long> ids, int stage) {}

    final String first, second;
    private final boolean brokerMoves;
    private final Map<Long, Range> ranges = new HashMap<>();
    private final Set<Transaction> inDoubt = new HashSet<>();
    private final long[] confirmed = new long[CONSUMED + 1];
    private long nextId;

    Ledger(String first, String second, boolean brokerMoves) {
        this.first = first;
        this.second = second;
        this.brokerMoves = brokerMoves;
    }

    static Message message(Session session, long id) throws JMSException {
        Message m = session.createTextMessage(body(id));
        m.setLongProperty("id", id);
        return m;
    }

    /** The id of a message about to be sent; none, after a short wait for consumers, while too many are under way. */
    synchronized OptionalLong open() throws InterruptedException {
        if (ranges.size() >= MAX_UNCONSUMED) {
            wait(10);
            return OptionalLong.empty();
        }
        Range range = new Range();
        range.furthest = brokerMoves ? SECOND : FIRST;
        ranges.put(++nextId, range);
        return OptionalLong.of(nextId);
    }

    /** Checks that the message is whole and may be at this stage, and returns its id. */
    synchronized long received(Message m, int stage) throws JMSException {
        long id = m.getLongProperty("id");
        Range range = ranges.get(id);
        String what = "message " + id + " is in " + place(stage);
        Scenario.check(range != null, what + ", although it was consumed or found absent before");
        Scenario.check(stage >= range.least, what + ", although it was confirmed to be in " + place(range.least));
        Scenario.check(stage <= range.furthest, what + ", although nothing that was committed put it there");
        Scenario.check(body(id).equals(Scenario.text(m)), what + " with a damaged body");
        return id;
    }

    synchronized void attempt(List<Long> ids, int stage) {
        inDoubt.add(new Transaction(ids, stage));
        for (long id : ids) ranges.get(id).furthest = Math.max(ranges.get(id).furthest, stage);
    }

    synchronized void confirm(List<Long> ids, int stage) {
        inDoubt.remove(new Transaction(ids, stage));
        confirmed[stage] += ids.size();
        for (long id : ids) {
            // A quick consumer may have finished with the message before its sender hears back.
            Range range = ranges.get(id);
            if (range != null) range.least = Math.max(range.least, stage);
            if (stage == CONSUMED) ranges.remove(id);
        }
    }

    /** Compares an idle broker with the promises. Whatever it shows is a promise from then on. */
    synchronized void audit(Session session) throws JMSException {
        Map<Long, Integer> found = new HashMap<>();
        for (int stage : new int[] {FIRST, SECOND}) {
            QueueBrowser browser = session.createBrowser(session.createQueue(place(stage)));
            for (Enumeration<?> e = browser.getEnumeration(); e.hasMoreElements();) {
                long id = received((Message) e.nextElement(), stage);
                Scenario.check(found.put(id, stage) == null, "message " + id + " has a double in " + place(stage));
            }
            browser.close();
        }
        ranges.forEach((id, range) -> Scenario.check(
            found.containsKey(id) || range.least == UNSENT || range.furthest == CONSUMED,
            "message " + id + " is lost, although it was confirmed to be in " + place(range.least)));
        for (Transaction transaction : inDoubt) checkWhole(transaction, found);

        inDoubt.clear();
        ranges.keySet().retainAll(found.keySet());
        ranges.forEach((id, range) -> {
            range.least = found.get(id);
            range.furthest = brokerMoves ? SECOND : range.least;
        });
    }

    synchronized boolean sawEveryStage() {
        return confirmed[FIRST] > 0 && (brokerMoves || confirmed[SECOND] > 0) && confirmed[CONSUMED] > 0;
    }

    synchronized String summary() {
        return first + " to " + second + ": " + confirmed[FIRST] + " sent, "
            + (brokerMoves ? "" : confirmed[SECOND] + " moved, ") + confirmed[CONSUMED] + " consumed";
    }

    private void checkWhole(Transaction transaction, Map<Long, Integer> found) {
        Set<Boolean> tookEffect = new HashSet<>();
        for (long id : transaction.ids()) {
            Range range = ranges.get(id);
            if (found.containsKey(id)) tookEffect.add(found.get(id) >= transaction.stage());
            // An absent message whose send was never confirmed may not have been stored at all, and tells nothing.
            else if (range == null || range.least > UNSENT) tookEffect.add(true);
        }
        Scenario.check(tookEffect.size() < 2, "only part of " + transaction + " took effect");
    }

    private String place(int stage) { return stage == FIRST ? first : stage == SECOND ? second : "no queue"; }

    /** Mostly small, and now and then larger than a page of the store. */
    private static String body(long id) { return (id + " ").repeat(id % 50 == 0 ? 5000 : 20); }
}
