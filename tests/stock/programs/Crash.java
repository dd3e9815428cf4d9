import java.io.OutputStream;
import java.io.PrintStream;
import java.util.*;
import java.util.concurrent.*;
import javax.jms.*;

/**
 * Arguments: KILLS SEED HOST:PORT BROKER_COMMAND... Each round loads the broker, kills it, restarts it and audits it.
 * The seed fixes the moments of the kills and the sizes of the work, though not how threads interleave.
 */
public class Crash {
    static final int MAX_LOAD_MS = 350, MAX_STARTUP_KILL_MS = 60, MAX_BATCH = 4;

    /** A transaction moves each message from one queue to the other. */
    private final Ledger moved = new Ledger("inbox", "outbox", false);
    /** The broker itself moves each message, by eviction. */
    private final Ledger dying = new Ledger("dying", Scenario.DMQ, true);
    private final List<Connection> connections = new ArrayList<>();
    private final BrokerProcess broker;
    private final Random random;
    private volatile boolean killed;

    /** One connection's share of the load: a single operation, repeated until the kill. */
    interface Job { Scenario.Action prepare(Session session, Random random) throws JMSException; }

    Crash(BrokerProcess broker, long seed) {
        this.broker = broker;
        random = new Random(seed);
    }

    public static void main(String[] args) {
        Scenario.silenceClient();
        int kills = Integer.parseInt(args[0]), passed = 0, failed = 0;
        long seed = Long.parseLong(args[1]);
        Scenario.address = args[2];
        BrokerProcess broker = new BrokerProcess(Arrays.asList(args).subList(3, args.length));
        Crash crash = new Crash(broker, seed);
        // The client prints a stack trace each time it is woken. Failures are reported below, on System.out.
        System.setErr(new PrintStream(OutputStream.nullOutputStream()));
        try {
            crash.setUp();
            for (; passed < kills; passed++)
                Scenario.inBackground(crash::round).get(Runner.TIME_LIMIT_S, TimeUnit.SECONDS);
            System.out.println("seed " + seed + "\n" + crash.moved.summary() + "\n" + crash.dying.summary());
            Scenario.check(crash.moved.sawEveryStage() && crash.dying.sawEveryStage(),
                "some kind of work was never confirmed, so the rounds prove nothing about it");
        } catch (Exception | AssertionError e) {
            failed++;
            Throwable cause = e;
            while (cause instanceof ExecutionException) cause = cause.getCause();
            System.out.println("FAIL seed " + seed + ", after " + passed + " good rounds: " + cause);
            System.out.println("--- the broker's last output\n" + broker.lastOutput());
        }
        System.out.println(passed + " passed, " + failed + " failed");
        System.exit(failed == 0 && passed > 0 ? 0 : 1);
    }

    private void setUp() throws Exception {
        broker.start();
        broker.awaitReady();
        Scenario.imqcmd("create dst -t q -n " + moved.first);
        Scenario.imqcmd("create dst -t q -n " + moved.second);
        Scenario.imqcmd("create dst -t q -n " + dying.first + " -o maxNumMsgs=5 -o limitBehavior=REMOVE_OLDEST");
        Scenario.imqcmd("update dst -t q -n " + Scenario.DMQ + " -o maxNumMsgs=-1 -o maxTotalMsgBytes=-1");
    }

    private void round() throws Exception {
        killed = false;
        List<Future<Void>> workers = List.of(start(false, sender(moved)), start(false, sender(dying)),
            start(true, taker(moved, Ledger.SECOND)), start(true, taker(moved, Ledger.CONSUMED)),
            start(true, taker(dying, Ledger.CONSUMED)));
        Thread.sleep(random.nextInt(MAX_LOAD_MS));
        killed = true;
        broker.kill();
        while (!workers.stream().allMatch(Future::isDone)) wakeTheClient();
        for (Future<Void> worker : workers) worker.get();
        // In the background, because the client can linger over closing a broken connection.
        for (Connection broken : connections) Scenario.inBackground(broken::close);
        connections.clear();

        if (random.nextInt(5) == 0) {
            // Recovery must itself survive a crash.
            broker.start();
            Thread.sleep(random.nextInt(MAX_STARTUP_KILL_MS));
            broker.kill();
        }
        broker.start();
        broker.awaitReady();
        Connection connection = connect();
        Session session = connection.createSession(false, Session.AUTO_ACKNOWLEDGE);
        moved.audit(session);
        dying.audit(session);
        connection.close();
    }

    /** The client sleeps for 3 s before it admits to a lost connection. This ends that, but no wait for a reply. */
    private static void wakeTheClient() throws InterruptedException {
        Thread.sleep(5);
        Thread.getAllStackTraces().forEach((thread, stack) -> {
            boolean asleep = stack.length > 0 && stack[0].getMethodName().startsWith("sleep");
            if (asleep && Arrays.stream(stack).anyMatch(frame -> frame.getClassName().contains(".jmsclient.")))
                thread.interrupt();
        });
    }

    private Future<Void> start(boolean transacted, Job job) throws JMSException {
        Connection connection = connect();
        Session session = connection.createSession(transacted, Session.AUTO_ACKNOWLEDGE);
        Scenario.Action operation = job.prepare(session, new Random(random.nextLong()));
        connections.add(connection);
        return Scenario.inBackground(() -> {
            try {
                while (!killed) operation.run();
            } catch (JMSException | RuntimeException e) {
                if (!killed) throw e;
            }
        });
    }

    private static Job sender(Ledger ledger) {
        return (session, random) -> {
            MessageProducer producer = session.createProducer(session.createQueue(ledger.first));
            return () -> {
                OptionalLong id = ledger.open();
                if (id.isEmpty()) return;
                producer.send(Ledger.message(session, id.getAsLong()));
                ledger.confirm(List.of(id.getAsLong()), Ledger.FIRST);
            };
        };
    }

    /** Takes batches one stage further, each in a transaction. Some are rolled back instead. */
    private static Job taker(Ledger ledger, int stage) {
        return (session, random) -> {
            boolean forwards = stage == Ledger.SECOND;
            MessageConsumer from = session.createConsumer(session.createQueue(forwards ? ledger.first : ledger.second));
            MessageProducer to = forwards ? session.createProducer(session.createQueue(ledger.second)) : null;
            return () -> {
                List<Long> batch = new ArrayList<>();
                int wanted = 1 + random.nextInt(MAX_BATCH);
                for (Message m; batch.size() < wanted && (m = from.receive(10)) != null;) {
                    batch.add(ledger.received(m, stage - 1));
                    if (forwards) to.send(Ledger.message(session, batch.get(batch.size() - 1)));
                }
                if (batch.isEmpty()) return;
                if (random.nextInt(20) == 0) {
                    session.rollback();
                } else {
                    ledger.attempt(batch, stage);
                    session.commit();
                    ledger.confirm(batch, stage);
                }
            };
        };
    }

    private static Connection connect() throws JMSException {
        com.sun.messaging.ConnectionFactory factory = Scenario.aimed(new com.sun.messaging.ConnectionFactory());
        factory.setProperty("imqConsumerFlowLimit", "20");
        Connection connection = factory.createConnection();
        // Without a listener the client prints each loss of its connection.
        connection.setExceptionListener(lost -> {});
        connection.start();
        return connection;
    }
}
