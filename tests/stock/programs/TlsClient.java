import javax.jms.*;

/** Sends and receives over ssljms at MQ_ADDRESS, more than the broker lets wait unsent for one connection. */
public class TlsClient {
    public static void main(String[] args) throws Exception {
        com.sun.messaging.ConnectionFactory factory = new com.sun.messaging.ConnectionFactory();
        factory.setProperty("imqAddressList", "mq://" + System.getenv("MQ_ADDRESS") + "/ssljms?isHostTrusted=true");
        Connection connection = factory.createConnection();
        Session session = connection.createSession(false, Session.AUTO_ACKNOWLEDGE);
        Queue queue = session.createQueue("secure");
        MessageProducer producer = session.createProducer(queue);
        String filler = "x".repeat(1 << 20);
        for (int i = 0; i < 20; i++) producer.send(session.createTextMessage(i + filler));
        MessageConsumer consumer = session.createConsumer(queue);
        connection.start();
        for (int i = 0; i < 20; i++) {
            TextMessage message = (TextMessage) consumer.receive(30_000);
            if (message == null || !message.getText().equals(i + filler)) {
                System.err.println("Message " + i + " did not arrive whole.");
                System.exit(1);
            }
        }
        connection.close();
    }
}
