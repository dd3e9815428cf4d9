import javax.jms.*;

/** Each acknowledgement mode, recover, and what becomes of unacknowledged messages. */
public class Acknowledging extends Scenario {
    static final int NO_ACKNOWLEDGE = com.sun.messaging.jms.Session.NO_ACKNOWLEDGE;

    private Queue queue;

    @Override void setUp() throws Exception {
        super.setUp();
        queue = session.createQueue(name);
        send(queue, "a", "b", "c");
    }

    public void autoRemovesOnlyWhatWasReceived() throws Exception {
        Session auto = newSession(Session.AUTO_ACKNOWLEDGE);
        equal("a", text(next(auto.createConsumer(queue))));
        auto.close();
        receives(session.createConsumer(queue), "b,c");
    }

    public void dupsOkHasRemovedAllByTheClose() throws Exception {
        Session lazy = newSession(Session.DUPS_OK_ACKNOWLEDGE);
        receives(lazy.createConsumer(queue), "a,b,c");
        lazy.close();
        holds(name, "");
    }

    public void clientAcknowledgeCoversAllReceived() throws Exception {
        Session manual = newSession(Session.CLIENT_ACKNOWLEDGE);
        MessageConsumer consumer = manual.createConsumer(queue);
        Message first = next(consumer);
        next(consumer);
        holds(name, "a,b,c");
        first.acknowledge();
        manual.close();
        receives(session.createConsumer(queue), "c");
    }

    public void oneMessageCanBeAcknowledgedAlone() throws Exception {
        Session manual = newSession(Session.CLIENT_ACKNOWLEDGE);
        MessageConsumer consumer = manual.createConsumer(queue);
        next(consumer);
        ((com.sun.messaging.jms.Message) next(consumer)).acknowledgeThisMessage();
        holds(name, "a,c");
    }

    public void noAcknowledgeRemovesOnWriting() throws Exception {
        Session careless = ((com.sun.messaging.jms.Connection) connect(null)).createSession(NO_ACKNOWLEDGE);
        MessageConsumer consumer = careless.createConsumer(queue);
        holds(name, "");
        equal("a", text(next(consumer)));
        careless.close();
        receives(session.createConsumer(queue), "");
    }

    public void recoverMarksOnlyWhatWasReceived() throws Exception {
        Session manual = newSession(Session.CLIENT_ACKNOWLEDGE);
        MessageConsumer consumer = manual.createConsumer(queue);
        next(consumer);
        next(consumer);
        manual.recover();
        delivers(consumer, "a", true);
        delivers(consumer, "b", true);
        delivers(consumer, "c", false);
        receives(consumer, "");
    }

    public void closingAConsumerReturnsItsPrefetchUnmarked() throws Exception {
        MessageConsumer first = newSession(Session.CLIENT_ACKNOWLEDGE).createConsumer(queue);
        awaitUnacknowledged(3);
        first.close();
        MessageConsumer second = session.createConsumer(queue);
        for (String text : new String[] {"a", "b", "c"}) delivers(second, text, false);
    }

    public void aReceivedMessageOutlivesItsConsumer() throws Exception {
        MessageConsumer first = newSession(Session.CLIENT_ACKNOWLEDGE).createConsumer(queue);
        Message received = next(first);
        first.close();
        receives(session.createConsumer(queue), "b,c");
        holds(name, "a");
        received.acknowledge();
        holds(name, "");
    }

    public void closingASessionReturnsReceivedMessagesMarked() throws Exception {
        Session manual = newSession(Session.CLIENT_ACKNOWLEDGE);
        next(manual.createConsumer(queue));
        manual.close();
        MessageConsumer second = session.createConsumer(queue);
        delivers(second, "a", true);
        delivers(second, "b", false);
    }

    public void closingAConnectionRollsBack() throws Exception {
        Connection other = connect(null);
        Session tx = other.createSession(true, Session.SESSION_TRANSACTED);
        next(tx.createConsumer(queue));
        send(tx, queue, 4, 0, "uncommitted");
        other.close();
        MessageConsumer second = session.createConsumer(queue);
        delivers(second, "a", true);
        receives(second, "b,c");
    }

    public void aStoppedConnectionGetsNothing() throws Exception {
        Connection other = connect(null);
        other.stop();
        MessageConsumer consumer = other.createSession(false, Session.AUTO_ACKNOWLEDGE).createConsumer(queue);
        receives(consumer, "");
        other.start();
        receives(consumer, "a,b,c");
    }

    private static void delivers(MessageConsumer consumer, String text, boolean redelivered) throws JMSException {
        Message m = next(consumer);
        equal(text + " redelivered=" + redelivered, text(m) + " redelivered=" + m.getJMSRedelivered());
    }
}
