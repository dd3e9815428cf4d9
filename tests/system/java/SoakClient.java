import javax.jms.*;

/**
 * Sends to and consumes from the queue "work" in transactions, and connects again after every failure, until its input
 * ends. Prints a line for the ledger before and after each commit: the number of the step, and a message's token.
 */
public class SoakClient {
    private static final int SENDING = 0, SENT = 1, CONSUMING = 2, CONSUMED = 3;
    private static volatile boolean hasEnded;
    private static int issued;

    public static void main(String[] args) throws Exception {
        Thread watcher = new Thread(() -> {
            new java.util.Scanner(System.in).hasNext();
            hasEnded = true;
        });
        watcher.start();
        com.sun.messaging.ConnectionFactory factory = new com.sun.messaging.ConnectionFactory();
        factory.setProperty("imqAddressList", "mqtcp://127.0.0.1:" + args[0] + "/jms");
        factory.setProperty("imqAckTimeout", "20000");
        factory.setProperty("imqConsumerFlowLimit", "10");
        while (!hasEnded) {
            try (Connection connection = factory.createConnection()) {
                work(connection);
            } catch (JMSException lost) {
                Thread.sleep(100);
            }
        }
        System.exit(0);
    }

    private static void work(Connection connection) throws JMSException, InterruptedException {
        Session session = connection.createSession(true, Session.SESSION_TRANSACTED);
        Queue queue = session.createQueue("work");
        MessageProducer producer = session.createProducer(queue);
        MessageConsumer consumer = session.createConsumer(queue);
        connection.start();
        while (!hasEnded) {
            java.util.List<String> sent = new java.util.ArrayList<>();
            for (int mode : new int[] {DeliveryMode.PERSISTENT, DeliveryMode.NON_PERSISTENT}) {
                String token = "java-" + issued++;
                System.out.println(SENDING + " " + token);
                producer.send(session.createTextMessage(token + " <order/>"), mode, 4, 0);
                sent.add(token);
            }
            java.util.List<String> received = new java.util.ArrayList<>();
            for (Message message; received.size() < 10 && (message = consumer.receiveNoWait()) != null; )
                received.add(((TextMessage) message).getText().split(" ")[0]);
            received.forEach(token -> System.out.println(CONSUMING + " " + token));
            session.commit();
            sent.forEach(token -> System.out.println(SENT + " " + token));
            received.forEach(token -> System.out.println(CONSUMED + " " + token));
            Thread.sleep(100);
        }
    }
}
