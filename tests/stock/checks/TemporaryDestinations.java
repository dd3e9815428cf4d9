import javax.jms.*;

/** How long temporary queues and topics live. */
public class TemporaryDestinations extends DeadMessageScenario {
    public void outliveTheirSession() throws Exception {
        Session maker = connection.createSession(false, Session.AUTO_ACKNOWLEDGE);
        TemporaryQueue queue = maker.createTemporaryQueue();
        maker.close();
        send(queue, "a");
        receives(session.createConsumer(queue), "a");
    }

    public void endWithTheirConnectionLeavingNothingDead() throws Exception {
        Connection owner = connect(null);
        TemporaryQueue queue = owner.createSession(false, Session.AUTO_ACKNOWLEDGE).createTemporaryQueue();
        send(queue, "a");
        contains(imqcmd("list dst -tmp"), queue.getQueueName() + " ");
        lacks(imqcmd("list dst"), queue.getQueueName());
        owner.close();
        eventually(() -> lacks(imqcmd("list dst -tmp"), queue.getQueueName() + " "));
        raises(JMSException.class, () -> send(queue, "b"));
        awaitDead(0);
    }

    public void endWhenDeleted() throws Exception {
        TemporaryQueue queue = session.createTemporaryQueue();
        MessageProducer remote = newSession(Session.AUTO_ACKNOWLEDGE).createProducer(queue);
        remote.send(session.createTextMessage("a"));
        queue.delete();
        lacks(imqcmd("list dst -tmp"), queue.getQueueName() + " ");
        raises(JMSException.class, () -> remote.send(session.createTextMessage("b")));
    }

    public void aTopicReachesEachOfItsOwnersSubscribers() throws Exception {
        TemporaryTopic topic = session.createTemporaryTopic();
        MessageConsumer one = session.createConsumer(topic), two = session.createConsumer(topic);
        send(newSession(Session.AUTO_ACKNOWLEDGE), topic, 4, 0, "a");
        receives(one, "a");
        receives(two, "a");
    }
}
