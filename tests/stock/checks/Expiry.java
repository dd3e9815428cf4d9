import javax.jms.*;

/** Each place where a message is found expired. */
public class Expiry extends DeadMessageScenario {
    static final long LIFETIME_MS = 400;

    public void byTheSweep() throws Exception {
        send(session, createQueue(""), 4, LIFETIME_MS, "a");
        awaitDeath("EXPIRED", "B0053");
    }

    public void onArrival() throws Exception {
        Queue queue = createQueue("");
        // Writing and reading this much takes longer than the message's one millisecond.
        send(session, queue, 4, 1, "x".repeat(8 << 20));
        awaitDeath("EXPIRED", "B0065");
    }

    /** The sweep may find it first, but either way it is never delivered. */
    public void onDelivery() throws Exception {
        Queue queue = createQueue("");
        awaitExpiryOf(sendShortLived(queue, 50));
        receives(session.createConsumer(queue), "");
        Message dead = awaitDead(1).get(0);
        equal("EXPIRED", dead.getStringProperty(REASON));
        String comment = dead.getStringProperty(COMMENT);
        check(comment.matches("(?s)\\[B(1385|0053|0065)].*"), "the broker did not find it itself: " + comment);
    }

    public void inTheClient() throws Exception {
        Queue queue = createQueue("");
        MessageConsumer consumer = newSession(Session.AUTO_ACKNOWLEDGE).createConsumer(queue);
        sendShortLived(queue, LIFETIME_MS);
        awaitASweepThatSparesThePrefetched();
        receives(consumer, "");
        awaitDeath("EXPIRED", "B0089");
    }

    public void notOnceTheApplicationHasIt() throws Exception {
        Queue queue = createQueue("");
        MessageConsumer consumer = newSession(Session.CLIENT_ACKNOWLEDGE).createConsumer(queue);
        sendShortLived(queue, LIFETIME_MS);
        Message received = next(consumer);
        awaitASweepThatSparesThePrefetched();
        received.acknowledge();
        awaitUnacknowledged(0);
        awaitDead(0);
    }

    public void leavesOneDeadCopyOfATopicMessage() throws Exception {
        Topic topic = session.createTopic(name);
        Session owner = connect(name).createSession(false, Session.AUTO_ACKNOWLEDGE);
        owner.createDurableSubscriber(topic, "one").close();
        owner.createDurableSubscriber(topic, "two").close();
        sendShortLived(topic, LIFETIME_MS);
        equal(name, ((Topic) awaitDeath("EXPIRED", "B0053").getJMSDestination()).getTopicName());
        receives(owner.createDurableSubscriber(topic, "two"), "");
    }

    public void noLongerAppliesInTheDeadMessageQueue() throws Exception {
        Message sent = sendShortLived(createQueue(""), 50);
        awaitDead(1);
        Message dead = next(session.createConsumer(session.createQueue(DMQ)));
        equal(sent.getJMSExpiration(), dead.getJMSExpiration());
    }

    private Message sendShortLived(Destination to, long lifetimeMs) throws JMSException {
        Message m = session.createTextMessage("a");
        session.createProducer(to).send(m, DeliveryMode.PERSISTENT, 4, lifetimeMs);
        return m;
    }

    private static void awaitExpiryOf(Message m) throws Exception {
        eventually(() -> check(System.currentTimeMillis() > m.getJMSExpiration(), "the message is still alive"));
    }

    /** A later message's death shows that a sweep has run since the earlier one expired. */
    private void awaitASweepThatSparesThePrefetched() throws Exception {
        send(session, session.createQueue(name + "_marker"), 4, LIFETIME_MS + 50, "marker");
        holds(DMQ, "marker");
        imqcmd("purge dst -t q -n " + DMQ);
    }
}
