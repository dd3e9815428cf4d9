import java.util.*;
import java.util.concurrent.*;
import javax.jms.*;
import javax.jms.Queue;

/** Messages a second, and the broker's CPU time for each, after a run that warms both JVMs up. */
final class Throughput {
    interface Workload { Bench.Work prepare(Contender broker, int count) throws Exception; }

    /** One producer that does not wait for the broker, one consumer. */
    static void stream() throws Exception { measure("`stream`", 150_000, 1, 5, pipe(DeliveryMode.NON_PERSISTENT)); }

    /** One producer that waits for each message to be stored, one consumer. */
    static void persistent() throws Exception { measure("`persistent`", 20_000, 1.3, 2.5, pipe(DeliveryMode.PERSISTENT)); }

    /** Every message pushes an older one into the dead message queue, which drops its own oldest. */
    static void dying() throws Exception {
        measure("`dying`", 50_000, 3, 5, (broker, count) -> {
            Session session = broker.session();
            MessageProducer producer =
                session.createProducer(broker.createQueue("-o maxNumMsgs=100 -o limitBehavior=REMOVE_OLDEST"));
            return () -> {
                Bench.produce(session, producer, DeliveryMode.NON_PERSISTENT, count - 1);
                Bench.produce(session, producer, DeliveryMode.PERSISTENT, 1);
            };
        });
    }

    /** Sixteen connections, each waiting for its message to be synced. */
    static void synced() throws Exception {
        int producers = 16;
        measure("File sync on, 16 producers", 8_000, 3, 0, (broker, count) -> {
            Queue queue = broker.createQueue("");
            List<Bench.Work> senders = new ArrayList<>();
            for (int i = 0; i < producers; i++) {
                Session session = broker.session();
                MessageProducer producer = session.createProducer(queue);
                senders.add(() -> Bench.produce(session, producer, DeliveryMode.PERSISTENT, count / producers));
            }
            return () -> {
                for (Future<?> sender : senders.stream().map(Bench::inThread).toList()) sender.get();
            };
        }, "imq.persist.file.sync.enabled=true");
    }

    /** `stream` on two of our brokers in turns, one with the trace on. */
    static void traced() throws Exception {
        int count = 150_000;
        try (Bench.Pair brokers = new Bench.Pair(new Contender(true, "", "mqdesk.trace.size=64M"), new Contender(true, ""))) {
            Map<Contender, Bench.Work> work = new HashMap<>();
            List<Double> on = new ArrayList<>(), off = new ArrayList<>();
            brokers.each(broker -> {
                broker.start();
                work.put(broker, pipe(DeliveryMode.NON_PERSISTENT).prepare(broker, count));
                work.get(broker).run();
            });
            brokers.alternate(broker -> {
                double before = broker.cpuSeconds();
                work.get(broker).run();
                (broker == brokers.ours() ? on : off).add((broker.cpuSeconds() - before) * 1e6 / count);
            });
            brokers.each(Contender::disconnect);
            System.out.printf(Locale.ROOT, "| Work | Trace on | Trace off | Ratio |%n|---|--:|--:|--:|%n"
                + "| `stream`: broker CPU, µs a message | %s | %s | %.2f |%n%n",
                Figure.summary(on), Figure.summary(off), Figure.median(on) / Figure.median(off));
        }
    }

    private static Workload pipe(int mode) {
        return (broker, count) -> {
            Queue queue = broker.createQueue("-o maxNumMsgs=20000 -o limitBehavior=FLOW_CONTROL");
            Session session = broker.session();
            MessageProducer producer = session.createProducer(queue);
            Semaphore arrived = Bench.arrivals(broker, queue);
            return () -> {
                Bench.produce(session, producer, mode, count);
                Bench.await(arrived, count);
            };
        };
    }

    private static void measure(String name, int count, double rateTarget, double cpuTarget, Workload workload,
        String... properties) throws Exception {
        Figure rate = Figure.rate(name + ": messages a second", rateTarget);
        Figure cpu = Figure.cost(name + ": broker CPU, µs a message", cpuTarget);
        try (Bench.Pair brokers = new Bench.Pair(Contender.LARGE_HEAP, properties)) {
            Map<Contender, Bench.Work> work = new HashMap<>();
            brokers.each(broker -> {
                broker.start();
                work.put(broker, workload.prepare(broker, count));
                work.get(broker).run();
            });
            brokers.alternate(broker -> {
                double before = broker.cpuSeconds();
                rate.add(broker, count / Bench.seconds(work.get(broker)));
                cpu.add(broker, (broker.cpuSeconds() - before) * 1e6 / count);
            });
            brokers.each(Contender::disconnect);
        }
    }
}
