import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.*;
import javax.jms.*;
import javax.jms.Queue;

/** The baselines: does what each line of input says with the stock client, and prints how many messages and seconds it took. */
public class StockTriage {
    public static void main(String[] arguments) throws Exception {
        com.sun.messaging.ConnectionFactory factory = new com.sun.messaging.ConnectionFactory();
        factory.setProperty("imqAddressList", "mq://" + System.getenv("MQ_ADDRESS") + "/jms");
        Connection connection = factory.createConnection();
        connection.start();
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        for (String line; (line = input.readLine()) != null; ) {
            List<String> words = Arrays.asList(line.split(" "));
            boolean reads = words.get(0).equals("read");
            Session session = connection.createSession(!reads, Session.AUTO_ACKNOWLEDGE);
            long start = System.nanoTime();
            int count = reads ? readAndGroup(session) : resend(session, words.subList(1, words.size()));
            System.out.println(count + " " + (System.nanoTime() - start) / 1e9);
            session.close();
        }
        connection.close();
    }

    /** It leaves the bodies alone, of which mqdesk also makes previews. */
    static int readAndGroup(Session session) throws JMSException {
        Map<String, Integer> causes = new HashMap<>();
        QueueBrowser browser = session.createBrowser(session.createQueue("mq.sys.dmq"));
        for (Enumeration<?> all = browser.getEnumeration(); all.hasMoreElements(); ) {
            Message message = (Message) all.nextElement();
            causes.merge(((Queue) message.getJMSDestination()).getQueueName() + " "
                + message.getStringProperty("JMS_SUN_DMQ_UNDELIVERED_REASON"), 1, Integer::sum);
        }
        browser.close();
        return causes.values().stream().mapToInt(Integer::intValue).sum();
    }

    static int resend(Session session, List<String> ids) throws JMSException {
        Queue dead = session.createQueue("mq.sys.dmq");
        MessageProducer producer = session.createProducer(null);
        int count = 0;
        for (String id : ids) {
            MessageConsumer consumer = session.createConsumer(dead, "JMSMessageID = '" + id + "'");
            Message message = consumer.receive(10_000);
            if (message != null) {
                producer.send(message.getJMSDestination(), message, message.getJMSDeliveryMode(), message.getJMSPriority(), 0);
                session.commit();
                count++;
            }
            consumer.close();
        }
        return count;
    }
}
