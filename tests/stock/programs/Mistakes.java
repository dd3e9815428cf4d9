import javax.jms.*;

/**
 * Makes twelve ordinary mistakes on the broker at MQ_ADDRESS, each on a destination and under a client id of its own.
 * Prints "ready", and keeps its connections until standard input ends.
 */
public class Mistakes {
    public static void main(String[] args) throws Exception {
        Scenario.silenceClient();
        Scenario.address = System.getenv("MQ_ADDRESS");
        Session shop = session("shop", false, true);

        // So that the queue's counters are ahead of those of the consumer that loops.
        Scenario.send(shop, shop.createQueue("invoices"), 4, 0, java.util.Collections.nCopies(300, "paid").toArray(String[]::new));
        MessageConsumer earlier = shop.createConsumer(shop.createQueue("invoices"));
        for (int i = 0; i < 300; i++) earlier.receive(30_000);
        earlier.close();

        Session billing = session("billing", true, true);
        billing.createConsumer(shop.createQueue("invoices")).setMessageListener(message -> {
            try {
                Thread.sleep(20);
                // What a container does when a transacted listener throws.
                billing.rollback();
            } catch (Exception e) {
                throw new RuntimeException(e);
            }
        });
        Scenario.send(shop, shop.createQueue("invoices"), 4, 0, "poison");

        session("old-test", false, true).createConsumer(shop.createQueue("orders")).setMessageListener(message -> {});
        Scenario.send(shop, shop.createQueue("orders"), 4, 0, "order 4711");

        Scenario.send(shop, shop.createTopic("news"), 4, 0, "unheard");

        session("audit", false, true).createConsumer(shop.createQueue("events"));
        Scenario.send(shop, shop.createTopic("events"), 4, 0, "misdirected");

        session("router", false, true).createConsumer(shop.createQueue("parcels"), "zone = 5");
        Message parcel = shop.createTextMessage("parcel");
        parcel.setStringProperty("zone", "5");
        shop.createProducer(shop.createQueue("parcels")).send(parcel);

        session("mailer", false, false).createConsumer(shop.createQueue("mails"));
        Scenario.send(shop, shop.createQueue("mails"), 4, 0, "mail");

        Session till = session("till", true, true);
        till.createProducer(shop.createQueue("payments")).send(till.createTextMessage("payment"));

        session("idler", false, true).createConsumer(shop.createQueue("jobs"));
        Scenario.send(shop, shop.createQueue("jobs"), 4, 0, "job 1", "job 2", "job 3");

        MessageProducer later = shop.createProducer(shop.createQueue("reminders"));
        // By reflection, since this folder is also compiled against JMS 1.1.
        MessageProducer.class.getMethod("setDeliveryDelay", long.class).invoke(later, 3_600_000L);
        later.send(shop.createTextMessage("reminder"));

        Scenario.send(shop, shop.createQueue("quotes"), 4, 50, "quote");

        Session reports = session("reports", false, true);
        reports.createDurableSubscriber(shop.createTopic("prices"), "nightly").close();
        Scenario.send(shop, shop.createTopic("prices"), 4, 0, "price 1", "price 2");

        Session asker = session("asker", false, true);
        Message request = asker.createTextMessage("question");
        request.setJMSReplyTo(asker.createTemporaryQueue());
        asker.createProducer(shop.createQueue("questions")).send(request);
        Message asked = shop.createConsumer(shop.createQueue("questions")).receive(30_000);
        Message reply = shop.createTextMessage("answer");
        reply.setJMSCorrelationID(asked.getJMSMessageID());
        shop.createProducer(asked.getJMSReplyTo()).send(reply);

        System.out.println("ready");
        System.in.readAllBytes();
        System.exit(0);
    }

    static Session session(String clientId, boolean transacted, boolean started) throws JMSException {
        Connection connection = Scenario.aimed(new com.sun.messaging.ConnectionFactory()).createConnection();
        connection.setClientID(clientId);
        if (started) connection.start();
        return connection.createSession(transacted, transacted ? Session.SESSION_TRANSACTED : Session.AUTO_ACKNOWLEDGE);
    }
}
