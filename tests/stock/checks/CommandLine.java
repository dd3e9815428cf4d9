import static javax.transaction.xa.XAResource.*;

import java.nio.file.*;
import java.util.*;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import javax.jms.*;
import javax.jms.Queue;
import javax.transaction.xa.*;

/** The program at $MQDESK_CMD beside the stock imqcmd on one broker: the same status, and the same output to the blank. */
public class CommandLine extends Scenario {
    private static final String PROGRAM = Objects.requireNonNull(System.getenv("MQDESK_CMD"), "set MQDESK_CMD");
    private static final String HOME = temporaryFolder(), HOME_VARIABLE = "MQDESK_HOME=" + HOME;
    private static final boolean IS_VERSION_4 = "4".equals(System.getenv("MQ_BROKER"));
    private static final UnaryOperator<String> EXACT = text -> text;
    private static final UnaryOperator<String> WORDS = text -> text.replaceAll(" +", " ").replaceAll("--+", "--");
    private static final UnaryOperator<String> NO_FIGURES = text -> WORDS.apply(text.replaceAll("< 1|\\d+", " 0 "));
    /** The imqcmd of 4.5 words one opening line differently. */
    private static final UnaryOperator<String> FROM_FIRST_TABLE = text -> text.substring(text.indexOf("---"));

    private final String queue = "-t q -n " + name, topic = "-t t -n " + name;

    public void listsAndQueriesDestinations() throws Exception {
        Queue orders = createQueue("-o maxNumMsgs=9 -o maxTotalMsgBytes=5k -o consumerFlowLimit=1 -o useDMQ=false");
        send(orders, "a", "bb", "dddd");
        next(newSession(Session.CLIENT_ACKNOWLEDGE).createConsumer(orders));
        send(newSession(Session.SESSION_TRANSACTED), orders, 4, 0, "uncommitted");
        Topic prices = session.createTopic(name);
        session.createProducer(prices);
        session.createConsumer(prices);
        session.createConsumer(session.createTopic("*"));
        imqcmd("pause dst -pst PRODUCERS " + queue);
        for (String words : List.of("list dst", "list dst -t t", "query dst " + queue, "query dst " + topic, "query dst -t q -n " + DMQ))
            same(words, EXACT);
        // The imqcmd of 4.5 shifts this table's figures into the wrong columns.
        if (IS_VERSION_4) contains(ours("list dst -t q").text(), name + " Queue PRODUCERS_PAUSED 0 1 0 3 0 ");
        else same("list dst -t q", EXACT);
        String temporaryQueue = session.createTemporaryQueue().getQueueName();
        String temporaryTopic = session.createTemporaryTopic().getTopicName();
        // Each program sees its own queue for replies too.
        String listed = same("list dst -tmp", text -> WORDS.apply(text).lines().filter(line -> !line.startsWith("temporary_")
            || line.startsWith(temporaryQueue + " ") || line.startsWith(temporaryTopic + " ")).collect(Collectors.joining("\n")));
        contains(listed, temporaryTopic + " Topic (temporary)");
        same("query dst -t q -n " + temporaryQueue, EXACT);
    }

    public void listsAndQueriesTheBroker() throws Exception {
        // The imqcmd of 6 prints null where the broker leaves that property out.
        same("query bkr", text -> text.replaceAll("(Highly Available +)null", "$1false"));
        for (String words : List.of("list svc", "query svc -n jms")) same(words, EXACT);
        for (String words : List.of("list bkr", "list jmx")) same(words, String::strip);
    }

    public void listsAndClosesConnections() throws Exception {
        Connection client = connect(name);
        client.createSession(false, Session.AUTO_ACKNOWLEDGE).createConsumer(createQueue(""));
        same("list cxn", text -> text.replaceAll("(?m)^\\d+ +admin .*\n", ""));
        same("list cxn -svn jms", EXACT);
        String id = onlyRowWith(ours("list cxn").text(), "guest jms 0 1")[0];
        contains(same("query cxn -n " + id, EXACT), name);
        client.setExceptionListener(e -> { });
        ours("destroy cxn -n " + id);
        eventually(() -> lacks(imqcmd("list cxn"), id));
    }

    public void listsPurgesAndDestroysDurables() throws Exception {
        Session owner = connect(name).createSession(false, Session.AUTO_ACKNOWLEDGE);
        Topic prices = session.createTopic(name);
        for (String durable : List.of("billing", "audit")) owner.createDurableSubscriber(prices, durable).close();
        send(prices, "a", "b");
        same("list dur", FROM_FIRST_TABLE);
        same("list dur -d " + name, FROM_FIRST_TABLE);
        same("purge dur -n audit -c " + name, EXACT);
        ours("purge dur -n billing -c " + name);
        lacks(imqcmd("list dur -d " + name), " 2 INACTIVE");

        // Where a real broker fails to answer imqcmd.
        TopicSubscriber active = owner.createDurableSubscriber(prices, "audit");
        String[] shown = row(ours("list dur").text(), "audit");
        equal("ACTIVE", shown[shown.length - 1]);
        contains(ours("list dur -detail").text(), " " + onlyRowWith(ours("list cxn").text(), "guest jms 0 1")[0] + "\n");
        active.close();
        for (String durable : List.of("billing", "audit")) ours("destroy dur -n " + durable + " -c " + name);
        lacks(imqcmd("list dur"), name);
    }

    public void listsAndSettlesTransactions() throws Exception {
        Queue orders = createQueue("");
        prepare(orders, "kept");
        prepare(orders, "undone", "undone too");
        send(newSession(Session.SESSION_TRANSACTED), orders, 4, 0, "open", "open", "open");
        same("list txn", EXACT);
        String listed = ours("list txn").text();
        String kept = onlyRowWith(listed, "PREPARED guest 1/0")[0], undone = onlyRowWith(listed, "PREPARED guest 2/0")[0];
        same("query txn -n " + kept, EXACT);
        same("query txn -n " + onlyRowWith(listed, "STARTED guest 3/0")[0], EXACT);
        ours("commit txn -n " + kept);
        ours("rollback txn -n " + undone);
        holds(name, "kept");
        lacks(ours("list txn").text(), "PREPARED");
    }

    public void listsQueriesAndDestroysMessages() throws Exception {
        Queue orders = createQueue("");
        Message message = session.createTextMessage("a");
        message.setIntProperty("total", 5);
        message.setJMSCorrelationID("c1");
        message.setJMSReplyTo(orders);
        session.createProducer(orders).send(message, DeliveryMode.PERSISTENT, 7, 3_600_000);
        send(orders, "b", "c");
        same("list msg -nocheck " + queue, String::strip);
        same("list msg -nocheck -startMsgIndex 1 -maxMsgsRet 1 " + queue, String::strip);
        String one = queue + " -nocheck -msgID " + message.getJMSMessageID();
        same("query msg " + one, String::strip);
        ours("destroy msg " + one);
        holds(name, "b,c");
    }

    public void showsMetrics() throws Exception {
        send(createQueue(""), "a".repeat(3000));
        session.createConsumer(session.createTopic(name));
        for (String kind : List.of("ttl " + queue, "rts " + queue, "con " + queue, "con " + topic, "dsk " + queue))
            same("metrics dst -int 0 -msp 2 -m " + kind, EXACT);
        for (String words : List.of("bkr", "bkr -m rts", "svc -n jms -m cxn")) same("metrics " + words + " -msp 1", NO_FIGURES);
    }

    public void wordsChangesAlike() throws Exception {
        List<String> story = List.of("create dst -o maxNumMsgs=10 -o maxTotalMsgBytes=5k " + queue,
            "update dst -o useDMQ=false -o limitBehavior=REMOVE_OLDEST " + queue, "pause dst -pst CONSUMERS " + queue,
            "query dst " + queue, "compact dst " + queue, "resume dst " + queue, "pause dst", "resume dst",
            "purge dst " + queue, "destroy dst " + queue, "update bkr -o imq.destination.logDeadMsgs=false",
            "update svc -n jms -o maxThreads=1000", "pause svc -n jms", "resume svc -n jms", "pause bkr", "resume bkr",
            "reset bkr -rst METRICS", "quiesce bkr", "unquiesce bkr");
        List<String> stock = new ArrayList<>();
        for (String words : story) stock.add(stock(words).exact());
        for (int step = 0; step < story.size(); step++) {
            // Unlike imqcmd, ours warns of a setting that loses messages.
            String text = ours(story.get(step)).exact(), shared = text.replaceFirst("(?m)^Warning: .* lost for good\\.\n", "");
            equal(story.get(step).contains("useDMQ=false"), !shared.equals(text));
            sameText(story.get(step), stock.get(step), shared);
        }
    }

    public void failsAlike() throws Exception {
        for (String words : List.of("query dst " + queue, "query dst", "changemaster cls -o imq.cluster.masterbroker=" + address)) {
            Imqcmd.Outcome stock = Imqcmd.asProcess(address, words), ours = tryOurs(words);
            equal(List.of(1, 1), List.of(stock.status(), ours.status()));
            sameText(words, withoutPassfileWarning(stock.exact()), ours.exact());
        }
    }

    public void readsAPassfileThatOpenMqEncoded() throws Exception {
        Path plain = Files.writeString(Path.of(HOME, "plain"), "imq.imqcmd.password=\\u0061dmin\n");
        Path encoded = Path.of(HOME, "encoded");
        if (IS_VERSION_4) {
            System.out.println("     left out, as Open MQ 4 encodes no passfiles");
            return;
        }
        Class<?> type = Class.forName("com.sun.messaging.jmq.util.PassfileObfuscatorImpl");
        type.getMethod("obfuscateFile", String.class, String.class, String.class)
            .invoke(type.getConstructor().newInstance(), plain.toString(), encoded.toString(), "imq");
        lacks(Files.readString(encoded), "dmin");
        equal(0, new ProcessBuilder("env", HOME_VARIABLE, PROGRAM, "query", "bkr", "-s", "-b", address, "-passfile",
            encoded.toString()).inheritIO().start().waitFor());
    }

    private void prepare(Queue to, String... texts) throws Exception {
        XASession xa = connectXa().createXASession();
        XAResource resource = xa.getXAResource();
        Branch branch = new Branch(name + texts[0]);
        resource.start(branch, TMNOFLAGS);
        send(xa, to, 4, 0, texts);
        resource.end(branch, TMSUCCESS);
        resource.prepare(branch);
    }

    /** Compares what `view` leaves of both outputs, and returns that. Figures may take a moment to settle. */
    private static String same(String words, UnaryOperator<String> view) throws Exception {
        String[] seen = {null};
        eventually(() -> sameText(words, view.apply(stock(words).exact()), seen[0] = view.apply(ours(words).exact())));
        return seen[0];
    }

    private static void sameText(String words, String stock, String ours) {
        check(stock.equals(ours), words + " differs. imqcmd:\n" + stock.replace("\n", "|\n") + "\nours:\n" + ours.replace("\n", "|\n"));
    }

    private static Imqcmd.Outcome stock(String words) throws Exception {
        Imqcmd.Outcome outcome = words.startsWith("metrics") ? Imqcmd.asProcess(address, words) : Imqcmd.inProcess(address, words);
        check(outcome.status() == 0, "imqcmd " + words + " failed: " + outcome.text());
        return new Imqcmd.Outcome(0, withoutPassfileWarning(outcome.exact()));
    }

    private static Imqcmd.Outcome ours(String words) throws Exception {
        Imqcmd.Outcome outcome = tryOurs(words);
        check(outcome.status() == 0, "mqdesk-cmd " + words + " failed: " + outcome.text());
        return outcome;
    }

    private static Imqcmd.Outcome tryOurs(String words) throws Exception {
        return Imqcmd.asProcess(address, words, "env", HOME_VARIABLE, PROGRAM);
    }

    private static String withoutPassfileWarning(String text) { return text.replaceAll(".*A2016.*\n\n", ""); }

    private static String temporaryFolder() {
        try {
            Path folder = Files.createTempDirectory("mqdesk-cmd");
            Runtime.getRuntime().addShutdownHook(new Thread(() -> delete(folder.toFile())));
            return folder.toString();
        } catch (java.io.IOException e) {
            throw new java.io.UncheckedIOException(e);
        }
    }

    private static void delete(java.io.File file) {
        if (file.isDirectory()) Arrays.stream(file.listFiles()).forEach(CommandLine::delete);
        file.delete();
    }
}
