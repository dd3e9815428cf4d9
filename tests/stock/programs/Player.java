import com.sun.messaging.jmq.admin.bkrutil.BrokerAdmin;
import com.sun.messaging.jmq.jmsclient.MessageImpl;
import com.sun.messaging.jmq.jmsclient.SessionImpl;
import com.sun.messaging.jmq.util.DestType;
import com.sun.messaging.jmq.util.admin.DurableInfo;
import java.util.*;
import javax.jms.*;

/**
 * Plays a script's steps against one broker, and describes what came of them in words that brokers should agree on.
 * All messaging shares one connection, whose requests a broker handles in order.
 */
final class Player implements AutoCloseable {
    static final long LIFETIME_MS = 500;

    private final String address, prefix;
    private final Connection connection;
    private final Session session;
    private final BrokerAdmin admin;
    private int overruns;

    Player(String address, long seed) throws Exception {
        this.address = address;
        prefix = "seed" + Long.toUnsignedString(seed) + "_";
        com.sun.messaging.ConnectionFactory factory = new com.sun.messaging.ConnectionFactory();
        factory.setProperty("imqAddressList", "mq://" + address + "/jms");
        // Otherwise the refusal of a non-persistent message would go unseen.
        factory.setProperty("imqAckOnProduce", "true");
        connection = factory.createConnection();
        connection.setClientID(prefix);
        connection.start();
        session = connection.createSession(false, Session.AUTO_ACKNOWLEDGE);
        admin = new BrokerAdmin(address, "admin", "admin", 10_000, false);
        admin.connect();
        admin.sendHelloMessage();
        admin.receiveHelloReplyMessage();

        imqcmd("create dst " + flags(Script.Target.QUEUE_A) + " -o maxNumMsgs=4 -o limitBehavior=REMOVE_OLDEST");
        imqcmd("create dst " + flags(Script.Target.QUEUE_B));
        imqcmd("create dst " + flags(Script.Target.TOPIC));
        imqcmd("update dst " + flags(Script.Target.DMQ) + " -o maxNumMsgs=1000");
        imqcmd("purge dst " + flags(Script.Target.DMQ));
        for (int i = 0; i < Script.SUBSCRIPTIONS; i++) consumer(session, Script.Target.TOPIC, i).close();
    }

    String play(Script.Step step) throws Exception {
        if (step instanceof Script.Send s) return send(session, s.to(), s.letter(), 0);
        if (step instanceof Script.SendInTransaction s) return sendInTransaction(s);
        if (step instanceof Script.Expire s) return expire(s);
        if (step instanceof Script.Receive s) return receive(s);
        if (step instanceof Script.Share s) return share(s);
        if (step instanceof Script.Select s) return select(s);
        if (step instanceof Script.Overrun s) return overrun(s);
        if (step instanceof Script.Update s) return imqcmd("update dst " + flags(s.target()) + " -o " + s.option());
        if (step instanceof Script.Purge s) return imqcmd("purge dst " + flags(s.target()));
        return imqcmd("purge dur -c " + prefix + " -n sub" + ((Script.PurgeSubscription) step).subscription());
    }

    Map<String, String> contents() throws Exception {
        Map<String, String> contents = new LinkedHashMap<>();
        for (Script.Target queue : List.of(Script.Target.QUEUE_A, Script.Target.QUEUE_B, Script.Target.DMQ))
            contents.put(queue.name(), browse(queue).toString());
        contents.put("TOPIC", held(Script.Target.TOPIC) + " backlogs " + backlogs());
        return contents;
    }

    @Override public void close() throws JMSException {
        admin.close();
        connection.close();
    }

    private String send(Session through, Script.Target to, Script.Letter letter, long lifetimeMs) throws JMSException {
        Message m = through.createTextMessage("x".repeat(letter.bytes()));
        m.setJMSCorrelationID(letter.label());
        MessageProducer producer = through.createProducer(destination(to));
        try {
            int mode = letter.persistent() ? DeliveryMode.PERSISTENT : DeliveryMode.NON_PERSISTENT;
            producer.send(m, mode, letter.priority(), lifetimeMs);
            return "accepted";
        } catch (JMSException e) {
            return "refused with " + e.getClass().getSimpleName();
        } finally {
            producer.close();
        }
    }

    private String sendInTransaction(Script.SendInTransaction step) throws JMSException {
        Session tx = connection.createSession(true, Session.SESSION_TRANSACTED);
        String outcome = send(tx, step.to(), step.letter(), 0);
        if (step.commit()) tx.commit();
        else tx.rollback();
        tx.close();
        return outcome;
    }

    private String expire(Script.Expire step) throws Exception {
        String outcome = send(session, step.to(), step.letter(), LIFETIME_MS);
        String label = step.letter().label();
        Scenario.eventually(() -> Scenario.check(!held(step.to()).contains(label), label + " outlived the sweep"));
        return outcome;
    }

    private String receive(Script.Receive step) throws Exception {
        int available = step.from() == Script.Target.TOPIC
            ? backlogs().get("sub" + step.subscription()) : browse(step.from()).size();
        boolean transacted = step.mode() == Script.Mode.TRANSACTED;
        Session receiving = connection.createSession(transacted,
            step.mode() == Script.Mode.CLIENT ? Session.CLIENT_ACKNOWLEDGE : Session.AUTO_ACKNOWLEDGE);
        MessageConsumer consumer = consumer(receiving, step.from(), step.subscription());
        List<String> seen = new ArrayList<>();
        List<Message> received = new ArrayList<>();
        for (int attempt = 0; attempt <= step.retries(); attempt++) {
            if (attempt > 0 && transacted) receiving.rollback();
            if (attempt > 0 && !transacted) receiving.recover();
            received.clear();
            for (int i = Math.min(step.count(), available); i > 0; i--) received.add(Scenario.next(consumer));
            for (Message m : received) seen.add(describe(m) + " count=" + m.getObjectProperty("JMSXDeliveryCount"));
        }
        if (step.ending() == Script.Ending.GIVE_UP) {
            for (Message m : received)
                ((SessionImpl) receiving).acknowledgeUndeliverableFromRAEndpoint((MessageImpl) m, null, true);
        } else if (step.ending() == Script.Ending.SETTLE) {
            if (transacted) receiving.commit();
            else if (!received.isEmpty()) received.get(0).acknowledge();
        }
        receiving.close();
        return seen.toString();
    }

    private String share(Script.Share step) throws Exception {
        int available = browse(step.from()).size();
        Session both = connection.createSession(false, Session.AUTO_ACKNOWLEDGE);
        List<MessageConsumer> consumers = List.of(consumer(both, step.from(), 0), consumer(both, step.from(), 0));
        List<String> seen = new ArrayList<>();
        for (long deadline = System.currentTimeMillis() + Scenario.PATIENCE_MS;
             seen.size() < available && System.currentTimeMillis() < deadline; ) {
            for (MessageConsumer consumer : consumers) {
                Message m = consumer.receive(5);
                if (m != null) seen.add(describe(m));
            }
        }
        both.close();
        Collections.sort(seen);
        return seen.toString();
    }

    private String select(Script.Select step) throws Exception {
        return attempt(() -> browse(name(step.from()), step.selector())) + ", " + attempt(() -> {
            session.createConsumer(session.createQueue(prefix + "empty"), step.selector()).close();
            return "opened";
        });
    }

    private String overrun(Script.Overrun step) throws Exception {
        String name = prefix + "overrun" + ++overruns;
        MessageProducer producer = session.createProducer(session.createQueue(name));
        producer.setDeliveryMode(DeliveryMode.NON_PERSISTENT);
        for (int i = 0; i <= 100; i++) producer.send(session.createMessage());
        producer.close();
        Session tx = connection.createSession(true, Session.SESSION_TRANSACTED);
        MessageConsumer consumer = tx.createConsumer(tx.createQueue(name));
        for (int i = 0; i < 100; i++) Scenario.next(consumer);
        String outcome = attempt(() -> Scenario.next(consumer) != null);
        // To a queue without limits: Open MQ applies those before it refuses the send, and mqdesk does not.
        if (step.sends()) outcome += attempt(() -> {
            tx.createProducer(tx.createQueue(name)).send(tx.createMessage());
            return "sent";
        });
        if (step.commit()) tx.commit();
        else tx.rollback();
        tx.close();
        Scenario.eventually(() -> Scenario.equal(step.commit() ? 1 : 101, browse(name, null).size()));
        return outcome;
    }

    private static String attempt(java.util.concurrent.Callable<Object> action) throws Exception {
        try {
            return String.valueOf(action.call());
        } catch (JMSException e) {
            return "refused with " + e.getClass().getSimpleName();
        }
    }

    private List<String> browse(Script.Target queue) throws JMSException { return browse(name(queue), null); }

    private List<String> browse(String queue, String selector) throws JMSException {
        QueueBrowser browser = session.createBrowser(session.createQueue(queue), selector);
        List<String> found = new ArrayList<>();
        for (Enumeration<?> e = browser.getEnumeration(); e.hasMoreElements();)
            found.add(describe((Message) e.nextElement()));
        browser.close();
        return found;
    }

    private static String describe(Message m) throws JMSException {
        String reason = m.getStringProperty(Scenario.REASON);
        return m.getJMSCorrelationID() + (reason == null ? "" : " " + reason)
            + (m.getJMSRedelivered() ? " redelivered" : "");
    }

    /** The labels of all that a destination holds. Unlike browsing, this sees topics and expired messages. */
    private List<Object> held(Script.Target target) throws Exception {
        int type = target == Script.Target.TOPIC ? DestType.DEST_TYPE_TOPIC : DestType.DEST_TYPE_QUEUE;
        admin.sendGetMessagesMessage(name(target), type, false, null, null, null);
        List<Object> labels = new ArrayList<>();
        List<?> messages = admin.receiveGetMessagesReplyMessage();
        if (messages != null) for (Object m : messages) labels.add(((Map<?, ?>) m).get("CorrelationID"));
        return labels;
    }

    private Map<String, Integer> backlogs() throws Exception {
        admin.sendGetDurablesMessage(name(Script.Target.TOPIC), null);
        Map<String, Integer> backlogs = new TreeMap<>();
        for (Object each : admin.receiveGetDurablesReplyMessage())
            backlogs.put(((DurableInfo) each).name, ((DurableInfo) each).nMessages);
        return backlogs;
    }

    private MessageConsumer consumer(Session in, Script.Target from, int subscription) throws JMSException {
        return destination(from) instanceof Topic topic
            ? in.createDurableSubscriber(topic, "sub" + subscription) : in.createConsumer(destination(from));
    }

    private Destination destination(Script.Target target) throws JMSException {
        return target == Script.Target.TOPIC ? session.createTopic(name(target)) : session.createQueue(name(target));
    }

    private String name(Script.Target target) { return target == Script.Target.DMQ ? Scenario.DMQ : prefix + target; }

    private String flags(Script.Target target) {
        return "-t " + (target == Script.Target.TOPIC ? "t" : "q") + " -n " + name(target);
    }

    private String imqcmd(String words) throws Exception {
        Imqcmd.Outcome outcome = Imqcmd.inProcess(address, words);
        Scenario.check(outcome.status() == 0, "imqcmd " + words + " failed: " + outcome.text());
        return "done";
    }
}
