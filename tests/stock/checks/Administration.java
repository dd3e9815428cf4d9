import java.util.concurrent.*;
import javax.jms.*;

/** What imqcmd does beyond creating, updating and purging destinations. */
public class Administration extends DeadMessageScenario {
    public void listsAndQueriesServices() throws Exception {
        String list = imqcmd("list svc");
        for (String service : new String[] {"jms", "admin"}) equal("RUNNING", row(list, service)[3]);
        hasLines(imqcmd("query svc -n jms"), "Service Name jms", "Service State RUNNING");
        eventually(() -> hasLines(imqcmd("query svc -n jms"), "Current Number of Connections 1"));
        imqcmdRefuses("query svc -n missing");
    }

    public void updatesAService() throws Exception {
        afterwards(() -> imqcmd("update svc -n jms -o maxThreads=1000"));
        imqcmd("update svc -n jms -o maxThreads=900");
        hasLines(imqcmd("query svc -n jms"), "Max Number of Threads 900");
    }

    public void pausesAndResumesAService() throws Exception { pausesAndResumes("svc -n jms"); }

    public void pausesAndResumesTheBroker() throws Exception { pausesAndResumes("bkr"); }

    public void pausesADestinationsProducers() throws Exception {
        Queue queue = createQueue("");
        imqcmd("pause dst -t q -n " + name + " -pst PRODUCERS");
        equal("PRODUCERS_PAUSED", row(imqcmd("list dst"), name)[2]);
        Session producing = newSession(Session.AUTO_ACKNOWLEDGE);
        Future<Void> sending = inBackground(() -> send(producing, queue, 4, 0, "a"));
        raises(TimeoutException.class, () -> sending.get(300, TimeUnit.MILLISECONDS));
        imqcmd("resume dst -t q -n " + name);
        holds(name, "a");
    }

    public void quiescingRefusesOnlyNewConnections() throws Exception {
        imqcmd("quiesce bkr");
        try {
            eventually(() -> raises(JMSException.class, () -> connect(null)));
            send(session.createQueue(name), "a");
            holds(name, "a");
        } finally {
            imqcmd("unquiesce bkr");
        }
        receives(newSession(Session.AUTO_ACKNOWLEDGE).createConsumer(session.createQueue(name)), "a");
    }

    public void listsQueriesAndDestroysAConnection() throws Exception {
        Connection victim = connect(name);
        Session working = victim.createSession(false, Session.AUTO_ACKNOWLEDGE);
        working.createConsumer(working.createQueue(name));
        CompletableFuture<JMSException> told = new CompletableFuture<>();
        victim.setExceptionListener(told::complete);
        String id = onlyRowWith(imqcmd("list cxn -svn jms"), " guest jms 0 1 127.0.0.1")[0];
        lacks(imqcmd("list cxn -svn admin"), id);
        hasLines(imqcmd("query cxn -n " + id), "Client ID " + name, "Consumers 1", "Service jms");
        imqcmd("destroy cxn -n " + id);
        told.get(PATIENCE_MS, TimeUnit.MILLISECONDS);
        eventually(() -> lacks(imqcmd("list cxn"), id));
        imqcmdRefuses("query cxn -n " + id);
    }

    public void listsPurgesAndDestroysADurableSubscription() throws Exception {
        Topic topic = session.createTopic(name);
        connect(name).createSession(false, Session.AUTO_ACKNOWLEDGE).createDurableSubscriber(topic, "daily").close();
        send(topic, "a", "b");
        contains(durableRow(), " 2 INACTIVE");
        imqcmd("purge dur -n daily -c " + name);
        contains(durableRow(), " 0 INACTIVE");
        send(topic, "c");
        imqcmd("destroy dur -n daily -c " + name);
        lacks(imqcmd("list dur -d " + name), "daily");
        imqcmdRefuses("destroy dur -n daily -c " + name);
        awaitDead(0);
    }

    public void countsMessagesInAndOutUntilReset() throws Exception {
        Queue queue = createQueue("");
        send(queue, "a", "b", "c");
        MessageConsumer consumer = session.createConsumer(queue);
        next(consumer);
        consumer.close();
        String words = "metrics dst -m ttl -t q -n " + name;
        String[] figures = sample(words);
        equal("in 3 out 1 held 2 peak 3",
            "in " + figures[0] + " out " + figures[1] + " held " + figures[4] + " peak " + figures[5]);
        imqcmd("reset bkr -rst METRICS");
        figures = sample(words);
        equal("in 0 out 0 held 2", "in " + figures[0] + " out " + figures[1] + " held " + figures[4]);
    }

    public void reportsBrokerAndServiceMetrics() throws Exception {
        long before = Long.parseLong(sample("metrics svc -n jms -m ttl")[0]);
        send(session.createQueue(name), "a", "b", "c");
        equal(before + 3, Long.parseLong(sample("metrics svc -n jms -m ttl")[0]));
        check(Integer.parseInt(sample("metrics bkr -m cxn")[0]) >= 2, "this check's and imqcmd's connections count");
    }

    public void compactsOnlyAPausedDestination() throws Exception {
        send(createQueue(""), "a");
        imqcmdRefuses("compact dst -t q -n " + name);
        imqcmd("pause dst -t q -n " + name);
        imqcmd("compact dst -t q -n " + name);
        imqcmd("resume dst -t q -n " + name);
        holds(name, "a");
    }

    public void listsItselfAsTheOnlyBroker() throws Exception {
        String port = address.substring(address.lastIndexOf(':'));
        contains(imqcmd("list bkr"), port + " OPERATING\n");
        hasLines(imqcmd("query bkr"), "Primary Port " + port.substring(1));
    }

    public void listsJmxConnectors() throws Exception { contains(imqcmd("list jmx"), "Listing JMX Connectors"); }

    public void listsQueriesAndDestroysAMessage() throws Exception {
        send(createQueue(""), "first", "second");
        String id = browse(name, null).get(0).getJMSMessageID(), where = " -nocheck -t q -n " + name;
        hasLines(imqcmd("list msg" + where), "0 " + id + " 4 TextMessage");
        hasLines(imqcmd("query msg -msgID " + id + where), "Message ID " + id, "Destination Name " + name,
            "Delivery Mode PERSISTENT (2)", "Body Type TextMessage (1)");
        imqcmd("destroy msg -msgID " + id + where);
        holds(name, "second");
        imqcmdRefuses("destroy msg -msgID " + id + where);
        awaitDead(0);
    }

    public void keepsGuestsOutOfTheAdminService() throws Exception {
        com.sun.messaging.ConnectionFactory factory = new com.sun.messaging.ConnectionFactory();
        factory.setProperty("imqAddressList", "mq://" + address + "/admin");
        factory.setConnectionType(com.sun.messaging.jmq.ClientConstants.CONNECTIONTYPE_ADMIN);
        raises(JMSSecurityException.class, () -> closedAfterwards(factory.createConnection("guest", "guest")));
        closedAfterwards(factory.createConnection("admin", "admin"));
    }

    private void pausesAndResumes(String target) throws Exception {
        imqcmd("pause " + target);
        try {
            hasLines(imqcmd("query svc -n jms"), "Service State PAUSED");
            hasLines(imqcmd("query svc -n admin"), "Service State RUNNING");
        } finally {
            imqcmd("resume " + target);
        }
        hasLines(imqcmd("query svc -n jms"), "Service State RUNNING");
        send(newSession(Session.AUTO_ACKNOWLEDGE), session.createQueue(name), 4, 0, "a");
        holds(name, "a");
    }

    private String durableRow() throws Exception {
        return String.join(" ", row(imqcmd("list dur -d " + name), "daily"));
    }

    /** The figures of one sample: the line after the table's last rule. */
    private static String[] sample(String words) throws Exception {
        String table = imqcmd(words + " -int 1 -msp 1");
        return table.substring(table.lastIndexOf("--\n") + 3).lines().findFirst().orElseThrow().split(" ");
    }
}
