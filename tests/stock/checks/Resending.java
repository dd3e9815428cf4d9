import java.io.Serializable;
import java.math.BigDecimal;
import java.util.*;
import javax.jms.*;
import javax.jms.Queue;

/** What an application receives after mqdesk-cmd, named by MQDESK_CMD, has handled its dead messages. */
public class Resending extends DeadMessageScenario {
    static final int COUNT = 250;
    static final Object[] VALUES = {true, (byte) -1, (short) 2, 3, Long.MIN_VALUE, Float.NaN, -0.0, "\u4e03\0\ud83d\ude00"};

    public void resendsEachOnceAndUnchanged() throws Exception {
        Map<Integer, Message> sent = kill();
        mqdesk("resend", "msg", "--all");
        receivesAgain(sent);
    }

    public void restoresEachOnceAndUnchanged() throws Exception {
        Map<Integer, Message> sent = kill();
        mqdesk("discard", "msg", "--all");
        eventually(() -> equal(0, browse(DMQ, null).size()));
        mqdesk("restore", "msg", "--all");
        receivesAgain(sent);
    }

    public void importsEachOnceAndUnchanged() throws Exception {
        Map<Integer, Message> sent = kill();
        mqdesk("export", "msg", "--all", "--file", "dead.jsonl");
        imqcmd("purge dst -t q -n " + DMQ);
        mqdesk("import", "msg", "--file", "dead.jsonl");
        receivesAgain(sent);
    }

    private Map<Integer, Message> kill() throws Exception {
        Queue queue = createQueue(KEEP_ONE);
        MessageProducer producer = session.createProducer(queue);
        Map<Integer, Message> sent = new HashMap<>();
        for (int n = 0; n < COUNT; n++) {
            Message m = message(n);
            m.setIntProperty("n", n);
            for (int i = 0; i < VALUES.length; i++) m.setObjectProperty("p" + i, VALUES[i]);
            if (n % 7 == 0 && n % 6 != 5) m.setBooleanProperty("JMS_SUN_COMPRESS", true);
            m.setJMSCorrelationID("c-" + n);
            m.setJMSType("t-" + n);
            m.setJMSReplyTo(n % 2 == 0 ? session.createTopic("answers") : session.createQueue("answers"));
            producer.send(m, n % 5 < 2 ? DeliveryMode.PERSISTENT : DeliveryMode.NON_PERSISTENT, n % 10, n % 3 * 600_000L);
            sent.put(n, m);
        }
        send(queue, "pushes the last one out");
        awaitDead(COUNT);
        imqcmd("purge dst -t q -n " + name);
        imqcmd("update dst -t q -n " + name + " -o maxNumMsgs=-1");
        return sent;
    }

    private Message message(int n) throws JMSException {
        switch (n % 6) {
            case 0:
                return session.createTextMessage((String) content(n));
            case 1:
                BytesMessage bytes = session.createBytesMessage();
                bytes.writeBytes(noise(n));
                return bytes;
            case 2:
                MapMessage map = session.createMapMessage();
                map.setLong("n", n);
                map.setBytes("noise", noise(n));
                return map;
            case 3:
                StreamMessage stream = session.createStreamMessage();
                stream.writeLong(n);
                stream.writeBytes(noise(n));
                return stream;
            case 4:
                return session.createObjectMessage((Serializable) content(n));
            default:
                return session.createMessage();
        }
    }

    private static byte[] noise(int n) {
        byte[] bytes = new byte[100 + 13 * n];
        new Random(n).nextBytes(bytes);
        return bytes;
    }

    /** What message n holds, in the form in which contentOf reads it. */
    private static Object content(int n) {
        return switch (n % 6) {
            case 0 -> "\u6ce8\u6587\0\r\n\ud83d\ude00" + n;
            case 1 -> noise(n);
            case 2, 3 -> new Object[] {(long) n, noise(n)};
            case 4 -> new Object[] {new Date(n), new BigDecimal(n + ".10"), noise(n)};
            default -> null;
        };
    }

    private static Object contentOf(Message m) throws JMSException {
        if (m instanceof TextMessage text) return text.getText();
        if (m instanceof MapMessage map) return new Object[] {map.getObject("n"), map.getObject("noise")};
        if (m instanceof StreamMessage stream) return new Object[] {stream.readObject(), stream.readObject()};
        if (m instanceof ObjectMessage object) return object.getObject();
        if (!(m instanceof BytesMessage bytes)) return null;
        byte[] read = new byte[(int) bytes.getBodyLength()];
        bytes.readBytes(read);
        return read;
    }

    private void receivesAgain(Map<Integer, Message> sent) throws Exception {
        MessageConsumer consumer = session.createConsumer(session.createQueue(name));
        for (int received = 0; received < COUNT; received++) {
            Message got = next(consumer);
            int n = got.getIntProperty("n");
            Message first = sent.remove(n);
            check(first != null, "message " + n + " came twice");
            equal(first.getClass(), got.getClass());
            equal(content(n), contentOf(got));
            for (int i = 0; i < VALUES.length; i++) equal(VALUES[i], got.getObjectProperty("p" + i));
            equal(headers(first), headers(got));
            equal(first.getJMSMessageID(), got.getStringProperty("mqdeskOriginalMessageID"));
            equal(1, got.getObjectProperty("mqdeskResendCount"));
            for (Enumeration<?> names = got.getPropertyNames(); names.hasMoreElements();)
                lacks((String) names.nextElement(), "JMS_SUN_DMQ_");
        }
        receives(consumer, "");
        eventually(() -> equal(0, browse(DMQ, null).size()));
    }

    private static List<Object> headers(Message m) throws JMSException {
        // The client reads the clock twice, for the timestamp and for the expiration.
        long minutes = m.getJMSExpiration() == 0 ? 0 : Math.round((m.getJMSExpiration() - m.getJMSTimestamp()) / 60_000.0);
        Destination replyTo = m.getJMSReplyTo();
        return List.of(m.getJMSCorrelationID(), m.getJMSType(), m.getJMSPriority(), m.getJMSDeliveryMode(), minutes,
            replyTo instanceof Queue queue ? "Q:" + queue.getQueueName() : "T:" + ((Topic) replyTo).getTopicName());
    }

    private void mqdesk(String... words) throws Exception {
        contains(Mqdesk.run(words), COUNT + " done.");
    }
}
