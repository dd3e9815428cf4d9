import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import javax.jms.*;
import javax.jms.Queue;

/** What the broker writes about dead messages to its log, the file $MQ_LOG. */
public class DeadMessageLog extends DeadMessageScenario {
    static final String LOG_THIS = "JMS_SUN_LOG_DEAD_MESSAGES";

    private Path log;

    @Override void setUp() throws Exception {
        check(System.getenv("MQ_LOG") != null, "set MQ_LOG to the broker's log file, as with-broker does");
        log = Path.of(System.getenv("MQ_LOG"));
        super.setUp();
        setLogging(true);
    }

    public void recordsAMoveAtTheLimit() throws Exception {
        String id = evict(createQueue(KEEP_ONE), null);
        awaitRecord("[B1147]", id, "Q:" + name, "[B0054]");
    }

    public void recordsAMoveOnExpiry() throws Exception {
        Message m = session.createMessage();
        session.createProducer(createQueue("")).send(m, DeliveryMode.PERSISTENT, 4, 300);
        awaitRecord("[B1147]", idInLog(m), "Q:" + name, "[B0053]");
    }

    public void recordsADiscardByADestination() throws Exception {
        String id = evict(createQueue(KEEP_ONE + " -o useDMQ=false"), null);
        awaitRecord("[B1146]", id, "Q:" + name, "[B0054]");
    }

    public void recordsADiscardByTheDeadMessageQueue() throws Exception {
        keepOneDeadMessage();
        Queue queue = createQueue(KEEP_ONE);
        String id = evict(queue, null);
        send(queue, "newest");
        awaitRecord("[B1145]", id, "Q:" + name);
    }

    public void recordsARejectionAtTheLimit() throws Exception {
        Queue queue = createQueue("-o maxNumMsgs=1");
        send(queue, "a");
        raises(ResourceAllocationException.class, () -> send(queue, "b"));
        awaitRecord("[B4120]", name);
    }

    public void staysSilentWhenOffUnlessAMessageAsks() throws Exception {
        setLogging(false);
        keepOneDeadMessage();
        Queue queue = createQueue(KEEP_ONE);
        String moved = evict(queue, null);
        send(queue, "pushes the first out of the dead message queue");
        imqcmd("update dst -t q -n " + name + " -o useDMQ=false");
        String discarded = evict(queue, null);
        awaitRecord("[B1146]", evict(queue, true));
        equal(List.of(), linesWith(moved));
        equal(List.of(), linesWith(discarded));
    }

    public void staysSilentAboutAMessageThatAsksForIt() throws Exception {
        Queue queue = createQueue(KEEP_ONE);
        String quiet = evict(queue, false);
        awaitRecord("[B1147]", evict(queue, null));
        equal(List.of(), linesWith(quiet));
    }

    private void setLogging(boolean on) throws Exception {
        setBrokerProperty("imq.destination.logDeadMsgs", on, false);
    }

    private void keepOneDeadMessage() throws Exception {
        afterwards(() -> imqcmd("update dst -t q -n " + DMQ + " -o maxNumMsgs=1000"));
        imqcmd("update dst -t q -n " + DMQ + " -o maxNumMsgs=1");
    }

    /** Sends a message, with its own wish about logging if not null, and pushes it out. Returns its id. */
    private String evict(Queue queue, Boolean logThis) throws JMSException {
        Message m = session.createTextMessage("evicted");
        if (logThis != null) m.setBooleanProperty(LOG_THIS, logThis);
        session.createProducer(queue).send(m);
        send(queue, "newer");
        return idInLog(m);
    }

    private static String idInLog(Message m) throws JMSException {
        return " " + m.getJMSMessageID().substring("ID:".length());
    }

    private void awaitRecord(String... parts) throws Exception {
        eventually(() -> check(!linesWith(parts).isEmpty(), "no line of the log has " + List.of(parts)));
    }

    private List<String> linesWith(String... parts) throws Exception {
        return new String(Files.readAllBytes(log), StandardCharsets.UTF_8).lines()
            .filter(line -> Arrays.stream(parts).allMatch(line::contains)).toList();
    }
}
