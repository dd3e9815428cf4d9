import java.nio.charset.StandardCharsets;
import java.util.*;
import javax.jms.*;

/**
 * The Java side for tests in other languages. Arguments: HOST:PORT, then one of
 *   send QUEUE text|bytes CONTENT... prints each message's id; a content is hexadecimal, and UTF-8 for text
 *   receive QUEUE                    prints one message as key=value lines, with the content in the same form
 *   await QUEUE SELECTOR SECONDS     prints the first match likewise, but leaves it there
 */
public class Peer {
    static final HexFormat HEX = HexFormat.of();

    public static void main(String[] args) throws Exception {
        Scenario.address = args[0];
        Connection connection = Scenario.aimed(new com.sun.messaging.ConnectionFactory()).createConnection();
        try {
            connection.start();
            Session session = connection.createSession(false, Session.AUTO_ACKNOWLEDGE);
            javax.jms.Queue queue = session.createQueue(args[2]);
            switch (args[1]) {
                case "send" -> {
                    for (int i = 4; i < args.length; i++) send(session, queue, args[3], HEX.parseHex(args[i]));
                }
                case "receive" -> print(Scenario.next(session.createConsumer(queue)));
                case "await" -> print(await(session.createBrowser(queue, args[3]), Long.parseLong(args[4])));
                default -> throw new IllegalArgumentException("unknown action " + args[1]);
            }
        } finally {
            connection.close();
        }
    }

    private static void send(Session session, Destination to, String kind, byte[] content) throws JMSException {
        Message m = kind.equals("text")
            ? session.createTextMessage(new String(content, StandardCharsets.UTF_8)) : session.createBytesMessage();
        if (m instanceof BytesMessage bytes) bytes.writeBytes(content);
        m.setJMSCorrelationID("from-java");
        m.setIntProperty("quantity", 3);
        session.createProducer(to).send(m);
        System.out.println("JMSMessageID=" + m.getJMSMessageID());
    }

    private static Message await(QueueBrowser browser, long seconds) throws Exception {
        for (long deadline = System.currentTimeMillis() + seconds * 1000; System.currentTimeMillis() < deadline;) {
            Enumeration<?> matches = browser.getEnumeration();
            if (matches.hasMoreElements()) return (Message) matches.nextElement();
            Thread.sleep(100);
        }
        throw new AssertionError("no message matches " + browser.getMessageSelector());
    }

    private static void print(Message m) throws JMSException {
        if (m instanceof BytesMessage bytes) {
            byte[] content = new byte[(int) bytes.getBodyLength()];
            bytes.readBytes(content);
            System.out.println("bytes=" + HEX.formatHex(content));
        } else {
            System.out.println("text=" + HEX.formatHex(Scenario.text(m).getBytes(StandardCharsets.UTF_8)));
        }
        System.out.println("JMSCorrelationID=" + m.getJMSCorrelationID() + "\nJMSType=" + m.getJMSType());
        System.out.println("JMSPriority=" + m.getJMSPriority() + "\nJMSDeliveryMode=" + m.getJMSDeliveryMode());
        for (Enumeration<?> names = m.getPropertyNames(); names.hasMoreElements();) {
            String name = (String) names.nextElement();
            System.out.println(name + "=" + m.getStringProperty(name).replace('\n', ' '));
        }
    }
}
