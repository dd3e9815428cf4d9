import java.util.*;
import java.util.concurrent.*;
import java.util.stream.IntStream;
import javax.jms.*;
import javax.jms.Queue;

/** Who gets a queue's messages, how many at a time, and in what form. */
public class Consumers extends Scenario {
    public void theDestinationLimitsThePrefetch() throws Exception {
        Queue queue = createQueue("-o consumerFlowLimit=3");
        prefetchesThree(queue, newSession(Session.AUTO_ACKNOWLEDGE));
    }

    public void theClientLimitsThePrefetch() throws Exception {
        Session small = connectWith("imqConsumerFlowLimit", 3).createSession(false, Session.AUTO_ACKNOWLEDGE);
        prefetchesThree(createQueue(""), small);
    }

    public void flowResumesInOrderPastBothAllowances() throws Exception {
        Queue queue = createQueue("-o consumerFlowLimit=7");
        String[] texts = numbers(300);
        send(queue, texts);
        Session slow = connectWith("imqConnectionFlowCount", 5).createSession(false, Session.CLIENT_ACKNOWLEDGE);
        receives(slow.createConsumer(queue), String.join(",", texts));
    }

    public void competingConsumersGetEachMessageOnce() throws Exception {
        Queue queue = createQueue("-o consumerFlowLimit=2");
        List<String> got = new CopyOnWriteArrayList<>();
        for (int i = 0; i < 3; i++)
            newSession(Session.AUTO_ACKNOWLEDGE).createConsumer(queue).setMessageListener(collectingInto(got));
        send(queue, numbers(60));
        holds(name, "");
        equal(List.of(numbers(60)), got.stream().sorted(Comparator.comparing(Integer::valueOf)).toList());
    }

    public void aBackupTakesOverFromTheActiveConsumer() throws Exception {
        Queue queue = createQueue("-o maxNumActiveConsumers=1 -o maxNumBackupConsumers=1");
        MessageConsumer active = session.createConsumer(queue), backup = session.createConsumer(queue);
        raises(ResourceAllocationException.class, () -> session.createConsumer(queue));
        hasLines(imqcmd("query dst -t q -n " + name),
            "Current Number of Active Consumers 1", "Current Number of Backup Consumers 1");
        send(queue, "a", "b", "c");
        receives(backup, "");
        equal("a", text(next(active)));
        active.close();
        receives(backup, "b,c");
    }

    public void aConnectionConsumerFeedsServerSessions() throws Exception {
        Queue queue = session.createQueue(name);
        List<String> got = new CopyOnWriteArrayList<>();
        Connection container = connect(null);
        Session worker = container.createSession(false, Session.AUTO_ACKNOWLEDGE);
        worker.setMessageListener(collectingInto(got));
        ServerSession inline = new ServerSession() {
            @Override public Session getSession() { return worker; }
            @Override public void start() { worker.run(); }
        };
        container.createConnectionConsumer(queue, "JMSPriority = 4", () -> inline, 1);
        send(session, queue, 1, 0, "unselected");
        send(queue, "a", "b");
        holds(name, "unselected");
        equal(List.of("a", "b"), got);
    }

    public void aCompressedBodyStaysCompressedUntilReceived() throws Exception {
        Queue queue = createQueue("-o maxBytesPerMsg=2k");
        MessageProducer producer = session.createProducer(queue);
        TextMessage large = session.createTextMessage("order ".repeat(10_000));
        raises(JMSException.class, () -> producer.send(large));
        large.setBooleanProperty("JMS_SUN_COMPRESS", true);
        producer.send(large);
        Message got = next(session.createConsumer(queue));
        equal("order ".repeat(10_000), text(got));
        equal(60_000, got.getIntProperty("JMS_SUN_UNCOMPRESSED_SIZE"));
    }

    public void headersArriveAsSent() throws Exception {
        Queue queue = session.createQueue(name);
        Message sent = session.createMessage();
        sent.setJMSType("order");
        sent.setJMSReplyTo(session.createTopic("replies"));
        session.createProducer(queue).send(sent, DeliveryMode.NON_PERSISTENT, 7, 600_000);
        Message got = next(session.createConsumer(queue));
        equal(List.of(sent.getJMSMessageID(), sent.getJMSTimestamp(), sent.getJMSExpiration()),
            List.of(got.getJMSMessageID(), got.getJMSTimestamp(), got.getJMSExpiration()));
        equal(List.of("order", 7, DeliveryMode.NON_PERSISTENT),
            List.of(got.getJMSType(), got.getJMSPriority(), got.getJMSDeliveryMode()));
        equal("replies", ((Topic) got.getJMSReplyTo()).getTopicName());
    }

    private void prefetchesThree(Queue queue, Session idle) throws Exception {
        send(queue, numbers(6));
        MessageConsumer first = idle.createConsumer(queue);
        awaitUnacknowledged(3);
        receives(session.createConsumer(queue), "3,4,5");
        receives(first, "0,1,2");
    }

    private static String[] numbers(int count) {
        return IntStream.range(0, count).mapToObj(String::valueOf).toArray(String[]::new);
    }

    private static MessageListener collectingInto(List<String> texts) {
        return m -> {
            try {
                texts.add(text(m));
            } catch (JMSException e) {
                texts.add(e.toString());
            }
        };
    }
}
