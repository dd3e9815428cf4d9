import java.util.*;
import java.util.concurrent.*;
import javax.jms.*;

/** Runs rows on mqdesk's broker and on real Open MQ in turns, with the stock client. scripts/bench starts it. */
public class Bench {
    static final byte[] BODY = new byte[1024];
    static String ourBroker, openMqHome;
    static int runs, many;

    interface Work { void run() throws Exception; }

    interface Turn { void take(Contender broker) throws Exception; }

    /** Two brokers with the same settings. */
    record Pair(Contender ours, Contender theirs) implements AutoCloseable {
        Pair(String heap, String... properties) throws Exception {
            this(new Contender(true, heap, properties), new Contender(false, heap, properties));
        }

        void each(Turn turn) throws Exception {
            turn.take(ours);
            turn.take(theirs);
        }

        void alternate(Turn turn) throws Exception {
            for (int run = 0; run < runs; run++) each(turn);
        }

        @Override public void close() {
            ours.close();
            theirs.close();
        }
    }

    public static void main(String[] args) {
        ourBroker = args[0];
        openMqHome = args[1];
        runs = Integer.parseInt(args[2]);
        many = Integer.parseInt(args[3]);
        Map<String, Work> rows = Map.of("start", Footprint::start, "restart", Footprint::restart,
            "connections", Footprint::connections, "slow", Footprint::slowConsumer, "stream", Throughput::stream,
            "persistent", Throughput::persistent, "dying", Throughput::dying, "sync", Throughput::synced,
            "trace", Throughput::traced);
        int status = 0;
        try {
            for (String row : List.of(args).subList(4, args.length))
                System.err.printf("The row %s took %.0f s.%n", row, seconds(rows.get(row)));
            Figure.printAll();
        } catch (Throwable failure) {
            failure.printStackTrace();
            status = 1;
        }
        // The client's threads would keep the JVM alive.
        System.exit(status);
    }

    static double seconds(Work work) throws Exception {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e9;
    }

    static void produce(Session session, MessageProducer producer, int mode, int count) throws JMSException {
        for (int i = 0; i < count; i++) {
            BytesMessage message = session.createBytesMessage();
            message.writeBytes(BODY);
            message.setIntProperty("n", i);
            producer.send(message, mode, 4, 0);
        }
    }

    /** A permit for each message that a new consumer gets. */
    static Semaphore arrivals(Contender broker, Destination from) throws JMSException {
        Semaphore arrived = new Semaphore(0);
        broker.session().createConsumer(from).setMessageListener(message -> arrived.release());
        return arrived;
    }

    static void await(Semaphore arrived, int count) throws InterruptedException {
        Scenario.check(arrived.tryAcquire(count, 120, TimeUnit.SECONDS), "messages are missing");
    }

    static Future<?> inThread(Work work) {
        FutureTask<?> task = new FutureTask<>(() -> {
            work.run();
            return null;
        });
        new Thread(task).start();
        return task;
    }
}
