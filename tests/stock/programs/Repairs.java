import java.nio.charset.StandardCharsets;
import java.util.*;
import javax.jms.*;

/**
 * Producer and judge for the repair job of tst_changingworld. Arguments: HOST:PORT, then one of
 *   send QUEUE COUNT    sends faulty orders, each with its ledger token in a property
 *   judge QUEUE         consumes all, and prints the token of each; fails unless it is its order but for the repair
 */
public class Repairs {
    public static void main(String[] args) throws Exception {
        Scenario.address = args[0];
        Connection connection = Scenario.aimed(new com.sun.messaging.ConnectionFactory()).createConnection();
        try {
            connection.start();
            Session session = connection.createSession(false, Session.AUTO_ACKNOWLEDGE);
            javax.jms.Queue queue = session.createQueue(args[2]);
            if (args[1].equals("send")) send(session, queue, Integer.parseInt(args[3]));
            else judge(session, queue);
        } finally {
            connection.close();
        }
    }

    private static void send(Session session, Destination to, int count) throws JMSException {
        MessageProducer producer = session.createProducer(to);
        for (int n = 0; n < count; n++)
            producer.send(order(session, n, "EURO", 2), DeliveryMode.PERSISTENT, n % 10, 0);
    }

    private static void judge(Session session, javax.jms.Queue queue) throws JMSException {
        int count = 0;
        for (Enumeration<?> e = session.createBrowser(queue).getEnumeration(); e.hasMoreElements(); e.nextElement())
            count++;
        MessageConsumer consumer = session.createConsumer(queue);
        for (; count > 0; count--) {
            Message got = Scenario.next(consumer);
            String token = got.getStringProperty("token");
            int n = Integer.parseInt(token.split("-")[1]);
            Message expected = order(session, n, "EUR", 3);
            Scenario.equal(facts(expected), facts(got));
            Scenario.equal(n % 10, got.getJMSPriority());
            Scenario.equal(DeliveryMode.PERSISTENT, got.getJMSDeliveryMode());
            Scenario.equal(expected.propertyExists("JMS_SUN_COMPRESS"), got.propertyExists("JMS_SUN_COMPRESSED_SIZE"));
            System.out.println(token);
        }
    }

    /** Blanks, comments, the spelling of numbers and a second EURO are there to be left alone. */
    private static Message order(Session session, int n, String currency, int schema) throws JMSException {
        String json = "{ \"note\":\"EURO \\u00e9 円\",\r\n\t\"currency\" : \"" + currency + "\", \"total\":1.50e2 }\n";
        String xml = "<?xml version='1.0'?>\n<o:order xmlns:o='urn:o' note = 'EURO'><!-- EURO --><o:currency>"
            + currency + "</o:currency><total>&#49;50</total><e/></o:order>";
        Message m = switch (n % 4) {
            case 0 -> session.createTextMessage(json);
            case 1 -> session.createTextMessage(xml);
            case 2 -> session.createBytesMessage();
            default -> session.createMapMessage();
        };
        if (m instanceof BytesMessage bytes) {
            bytes.writeBytes(json.getBytes(StandardCharsets.UTF_8));
        } else if (m instanceof MapMessage map) {
            Map<String, Object> entries = Map.of("currency", currency, "note", "EURO", "total", 1.5f, "lines", (short) n,
                "grade", 'A', "paid", true, "seal", new byte[] {0, -1}, "id", 1L << 60);
            for (var entry : entries.entrySet()) map.setObject(entry.getKey(), entry.getValue());
            map.setString("nothing", null);
        }
        if (n % 3 == 0) m.setBooleanProperty("JMS_SUN_COMPRESS", true);
        m.setStringProperty("token", "chosen-" + n);
        m.setShortProperty("schema", (short) schema);
        m.setDoubleProperty("weight", n / 7.0);
        m.setJMSCorrelationID("order " + n);
        m.setJMSType("order");
        m.setJMSReplyTo(session.createQueue("others"));
        return m;
    }

    private static Map<String, String> facts(Message m) throws JMSException {
        Map<String, String> facts = new TreeMap<>();
        facts.put("headers", m.getJMSCorrelationID() + " " + m.getJMSType() + " "
            + ((javax.jms.Queue) m.getJMSReplyTo()).getQueueName());
        for (Enumeration<?> names = m.getPropertyNames(); names.hasMoreElements();) {
            String name = (String) names.nextElement();
            if (!name.matches("mqdesk.*|JMSX.*|JMS_SUN_.*COMPRESS.*")) facts.put(name, typed(m.getObjectProperty(name)));
        }
        if (m instanceof MapMessage map) {
            for (Enumeration<?> names = map.getMapNames(); names.hasMoreElements();) {
                String name = (String) names.nextElement();
                facts.put("body." + name, typed(map.getObject(name)));
            }
        } else if (m instanceof BytesMessage bytes) {
            bytes.reset();
            byte[] content = new byte[(int) bytes.getBodyLength()];
            bytes.readBytes(content);
            facts.put("body", typed(content));
        } else {
            facts.put("body", Scenario.text(m));
        }
        return facts;
    }

    private static String typed(Object value) {
        if (value instanceof byte[] bytes) return HexFormat.of().formatHex(bytes);
        return value == null ? "null" : value.getClass().getSimpleName() + " " + value;
    }
}
