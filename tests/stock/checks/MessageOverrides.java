import javax.jms.*;

/** The JMS_SUN_ properties by which one message overrides its destination and the broker. */
public class MessageOverrides extends DeadMessageScenario {
    static final String PRESERVE = "JMS_SUN_PRESERVE_UNDELIVERED", TRUNCATE = "JMS_SUN_TRUNCATE_MSG_BODY";

    public void preserveKeepsWhatWouldBeDiscarded() throws Exception {
        evict(createQueue(KEEP_ONE + " -o useDMQ=false"), PRESERVE, true);
        equal("evicted", texts(awaitDead(1)));
    }

    public void preserveFalseDiscards() throws Exception {
        evict(createQueue(KEEP_ONE), PRESERVE, false);
        awaitDead(0);
    }

    public void aStringCountsAsABoolean() throws Exception {
        evict(createQueue(KEEP_ONE), PRESERVE, "false");
        awaitDead(0);
    }

    public void truncateDropsTheBody() throws Exception {
        evict(createQueue(KEEP_ONE), TRUNCATE, true);
        Message dead = awaitDead(1).get(0);
        equal(null, text(dead));
        equal(true, dead.getObjectProperty("JMS_SUN_DMQ_BODY_TRUNCATED"));
    }

    public void truncateFalseKeepsTheBody() throws Exception {
        setBrokerProperty("imq.destination.DMQ.truncateBody", true, false);
        evict(createQueue(KEEP_ONE), TRUNCATE, false);
        Message dead = awaitDead(1).get(0);
        equal("evicted", text(dead));
        equal(false, dead.getObjectProperty("JMS_SUN_DMQ_BODY_TRUNCATED"));
    }

    private void evict(Queue queue, String property, Object value) throws Exception {
        Message m = session.createTextMessage("evicted");
        m.setObjectProperty(property, value);
        session.createProducer(queue).send(m);
        send(queue, "newer");
        holds(name, "newer");
    }
}
