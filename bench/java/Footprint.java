import java.util.*;
import java.util.concurrent.*;
import javax.jms.*;
import javax.jms.Queue;

/** Time to start, memory, and what one client's load does to the others. */
final class Footprint {
    static void start() throws Exception {
        Figure time = Figure.cost("Start until a client has logged in, ms", 30);
        Figure memory = Figure.cost("Idle memory, resident, MiB", 0);
        Figure own = Figure.cost("Idle memory, without shared library pages, MiB", 0);
        try (Bench.Pair brokers = new Bench.Pair(Contender.DEFAULT_HEAP)) {
            // Creates the instances, fills the page cache and warms the client up.
            brokers.each(broker -> {
                broker.start();
                for (int i = 0; i < 50; i++) broker.connect().close();
                broker.stop();
            });
            brokers.alternate(broker -> {
                time.add(broker, 1000 * Bench.seconds(broker::start));
                Thread.sleep(500);
                own.add(broker, broker.privateMiB());
                memory.add(broker, broker.residentMiB());
                broker.stop();
            });
        }
    }

    /** Until the first message is received, since Open MQ loads a destination only when a client asks for it. */
    static void restart() throws Exception {
        String stored = String.format(Locale.ROOT, "%,d stored messages", Bench.many);
        Figure time = Figure.cost("Restart with " + stored + ", s", 5);
        Figure memory = Figure.cost("Memory after that restart, MiB", 4);
        try (Bench.Pair brokers = new Bench.Pair(Contender.LARGE_HEAP)) {
            Map<Contender, Queue> queues = new HashMap<>();
            brokers.each(broker -> {
                broker.start();
                queues.put(broker, broker.createQueue(""));
                fill(broker, queues.get(broker), DeliveryMode.PERSISTENT, Bench.many);
                broker.stop();
            });
            Bench.Turn restart = broker -> {
                time.add(broker, Bench.seconds(() -> {
                    Session session = broker.start().createSession(false, Session.CLIENT_ACKNOWLEDGE);
                    Scenario.check(session.createConsumer(queues.get(broker)).receive(300_000) != null, "no message");
                }));
                broker.collectGarbage();
                memory.add(broker, broker.residentMiB());
                broker.stop();
            };
            // Open MQ takes too long to do it more than once.
            brokers.each(restart);
            for (int run = 1; run < Bench.runs; run++) restart.take(brokers.ours());
            bystander(brokers.ours(), queues.get(brokers.ours()));
        }
    }

    private static void bystander(Contender broker, Queue queue) throws Exception {
        Session session = broker.start().createSession(false, Session.AUTO_ACKNOWLEDGE);
        longestWait(broker, "a browse of them all begins",
            () -> Scenario.check(session.createBrowser(queue).getEnumeration().nextElement() != null, "no message"));
        longestWait(broker, "a selector searches them", () -> {
            Enumeration<?> found = session.createBrowser(queue, "n = 7").getEnumeration();
            Scenario.check(found.nextElement() != null, "no message");
        });
        longestWait(broker, "they are purged", () -> broker.administer("purge dst -t q -n " + queue.getQueueName()));
        Scenario.check(!session.createBrowser(queue).getEnumeration().hasMoreElements(), "the purge left messages");
        broker.disconnect();
    }

    private static void longestWait(Contender broker, String during, Bench.Work work) throws Exception {
        Session session = broker.session();
        MessageProducer producer = session.createProducer(broker.createQueue(""));
        Bench.Work send = () -> Bench.produce(session, producer, DeliveryMode.PERSISTENT, 1);
        send.run();
        Future<?> job = Bench.inThread(work);
        double longest = 0;
        for (; !job.isDone(); Thread.sleep(2)) longest = Math.max(longest, Bench.seconds(send));
        job.get();
        Figure.cost("Another client's slowest send while " + during + ", ms", 0).add(broker, 1000 * longest);
    }

    static void connections() throws Exception {
        int clients = 1000, messages = 20;
        Figure rate = Figure.rate("A topic with 1,000 connections: deliveries a second", 0);
        Figure memory = Figure.cost("Memory with those connections, MiB", 0);
        try (Bench.Pair brokers = new Bench.Pair(Contender.LARGE_HEAP)) {
            brokers.each(broker -> {
                Session session = broker.start().createSession(false, Session.AUTO_ACKNOWLEDGE);
                Topic topic = session.createTopic("news");
                List<Semaphore> subscribers = new ArrayList<>();
                for (int i = 0; i < clients; i++) subscribers.add(Bench.arrivals(broker, topic));
                MessageProducer producer = session.createProducer(topic);
                for (int run = 0; run <= Bench.runs; run++) {
                    double seconds = Bench.seconds(() -> {
                        Bench.produce(session, producer, DeliveryMode.NON_PERSISTENT, messages);
                        for (Semaphore arrived : subscribers) Bench.await(arrived, messages);
                    });
                    if (run > 0) rate.add(broker, clients * messages / seconds);
                }
                broker.collectGarbage();
                memory.add(broker, broker.residentMiB());
                broker.stop();
            });
        }
    }

    static void slowConsumer() throws Exception {
        try (Contender broker = new Contender(true, Contender.LARGE_HEAP)) {
            Session session = broker.start().createSession(false, Session.AUTO_ACKNOWLEDGE);
            Queue queue = broker.createQueue("");
            session.createConsumer(queue);
            fill(broker, queue, DeliveryMode.NON_PERSISTENT, 300_000);
            Figure.cost("Memory with 300,000 messages behind a stuck consumer, MiB", 0).add(broker, broker.residentMiB());
            broker.disconnect();
        }
    }

    private static void fill(Contender broker, Queue queue, int mode, int count) throws JMSException {
        Session session = broker.session("imqAckOnProduce", "false");
        Bench.produce(session, session.createProducer(queue), mode, count);
        // This waits for an answer, which the broker gives after all that came before.
        session.close();
    }
}
