import java.util.concurrent.*;
import javax.jms.*;

/** Limits of destinations and of the broker, and auto-creation. */
public class Limits extends DeadMessageScenario {
    public void autoCreatedDestinationsHaveTheirOwnDefaults() throws Exception {
        send(session.createQueue(name), "a");
        session.createConsumer(session.createTopic(name));
        for (String type : new String[] {"q", "t"})
            hasLines(imqcmd("query dst -t " + type + " -n " + name), "Created Administratively false",
                "Max Number of Messages 100000", "Max Total Message Bytes 10737418240",
                "Max Bytes per Message 10485760", "Max Number of Producers 100", "Limit Behavior REJECT_NEWEST",
                "Consumer Flow Limit 1000", "Use Dead Message Queue true");
    }

    public void autoCreatedDefaultsCanChange() throws Exception {
        setBrokerProperty("imq.autocreate.destination.useDMQ", false, true);
        setBrokerProperty("imq.autocreate.queue.maxNumActiveConsumers", 2, -1);
        send(session.createQueue(name), "a");
        hasLines(imqcmd("query dst -t q -n " + name),
            "Use Dead Message Queue false", "Max Number of Active Consumers 2");
    }

    public void autoCreationCanBeSwitchedOff() throws Exception {
        setBrokerProperty("imq.autocreate.queue", false, true);
        raises(JMSException.class, () -> send(session.createQueue(name), "a"));
        raises(JMSException.class, () -> session.createConsumer(session.createQueue(name)));
        raises(InvalidDestinationException.class, () -> browse(name, null));
        send(session.createTopic(name), "topics are still created");
        setBrokerProperty("imq.autocreate.topic", false, true);
        raises(JMSException.class, () -> send(session.createTopic(name + "_other"), "a"));
        send(createQueue(""), "a");
        holds(name, "a");
    }

    public void browsingCreatesNothing() throws Exception {
        holds(name, "");
        lacks(imqcmd("list dst"), name);
    }

    public void theBrokerLimitsTheCount() throws Exception {
        Queue queue = createQueue("");
        setBrokerProperty("imq.system.max_count", brokerFigure("Current Number of Messages in System") + 10, -1);
        // Replies to imqcmd count as well while they are in flight, so the exact point of refusal varies.
        refusesWithin(15, queue, "a");
    }

    public void theBrokerLimitsTheBytes() throws Exception {
        Queue queue = createQueue("");
        long held = brokerFigure("Current Total Message Bytes in System");
        setBrokerProperty("imq.system.max_size", held + 1_000_000, -1);
        refusesWithin(6, queue, "x".repeat(200_000));
    }

    public void theBrokerLimitsTheSizeOfAMessage() throws Exception {
        Queue queue = createQueue("");
        setBrokerProperty("imq.message.max_size", "100k", "70m");
        raises(JMSException.class, () -> send(newSession(Session.AUTO_ACKNOWLEDGE), queue, 4, 0, "x".repeat(110_000)));
        send(queue, "x".repeat(90_000));
        equal(1, browse(name, null).size());
    }

    public void aDestinationLimitsTheSizeOfAMessage() throws Exception {
        Queue queue = createQueue("-o maxBytesPerMsg=1k");
        raises(JMSException.class, () -> send(queue, "x".repeat(1024)));
        send(queue, "small");
        holds(name, "small");
        awaitDead(0);
    }

    public void aByteLimitRejectsWhatWouldNotFit() throws Exception {
        Queue queue = createQueue("-o maxTotalMsgBytes=25k");
        send(queue, "x".repeat(10_000), "x".repeat(10_000));
        raises(ResourceAllocationException.class, () -> send(queue, "x".repeat(10_000)));
        send(queue, "small");
        equal(3, browse(name, null).size());
        awaitDead(0);
    }

    public void aByteLimitEvictsOnlyOnceReachedAndThenMakesRoom() throws Exception {
        Queue queue = createQueue("-o maxTotalMsgBytes=25k -o limitBehavior=REMOVE_OLDEST");
        for (String letter : new String[] {"a", "b", "c"}) send(queue, letter.repeat(10_000));
        awaitDead(0);
        send(queue, "d".repeat(10_000));
        equal("ab", initials(DMQ));
        equal("cd", initials(name));
    }

    public void aLoweredLimitEvictsAtTheNextSend() throws Exception {
        Queue queue = createQueue("-o limitBehavior=REMOVE_OLDEST");
        send(queue, "a", "b", "c", "d");
        imqcmd("update dst -t q -n " + name + " -o maxNumMsgs=2");
        awaitDead(0);
        send(queue, "e");
        equal("a,b,c", texts(awaitDead(3)));
        holds(name, "d,e");
    }

    public void lowPriorityEvictionTakesTheOldestAmongEqualsButNeverTheNewcomer() throws Exception {
        Queue queue = createQueue("-o maxNumMsgs=3 -o limitBehavior=REMOVE_LOW_PRIORITY");
        send(queue, "a", "b", "c");
        send(session, queue, 1, 0, "low");
        equal("a", texts(awaitDead(1)));
        holds(name, "b,c,low");
    }

    public void evictionTakesAPrefetchedMessage() throws Exception {
        Queue queue = createQueue(KEEP_ONE);
        MessageConsumer consumer = newSession(Session.AUTO_ACKNOWLEDGE).createConsumer(queue);
        send(queue, "a");
        awaitUnacknowledged(1);
        send(queue, "b");
        equal("a", texts(awaitDead(1)));
        receives(consumer, "a,b");
        holds(name, "");
    }

    public void purgeSparesAPrefetchedMessage() throws Exception {
        Queue queue = createQueue("-o consumerFlowLimit=1");
        MessageConsumer consumer = newSession(Session.AUTO_ACKNOWLEDGE).createConsumer(queue);
        send(queue, "a", "b");
        awaitUnacknowledged(1);
        imqcmd("purge dst -t q -n " + name);
        holds(name, "a");
        receives(consumer, "a");
    }

    public void aDestinationLimitsItsProducers() throws Exception {
        Queue queue = createQueue("-o maxNumProducers=1");
        MessageProducer first = session.createProducer(queue);
        raises(JMSException.class, () -> session.createProducer(queue));
        first.close();
        send(queue, "a");
        holds(name, "a");
    }

    public void raisingTheLimitFreesABlockedProducer() throws Exception {
        Queue queue = createQueue("-o maxNumMsgs=2 -o limitBehavior=FLOW_CONTROL");
        Session producing = newSession(Session.AUTO_ACKNOWLEDGE);
        Future<Void> sending = inBackground(() -> send(producing, queue, 4, 0, "a", "b", "c", "d"));
        holds(name, "a,b");
        raises(TimeoutException.class, () -> sending.get(200, TimeUnit.MILLISECONDS));
        imqcmd("update dst -t q -n " + name + " -o maxNumMsgs=100");
        holds(name, "a,b,c,d");
    }

    public void theDeadMessageQueueKeepsAboutTenMegabytes() throws Exception {
        Queue queue = createQueue(KEEP_ONE);
        for (char letter = 'a'; letter <= 'n'; letter++) send(queue, String.valueOf(letter).repeat(1 << 20));
        equal("efghijklm", initials(DMQ));
    }

    private String initials(String queue) throws JMSException {
        StringBuilder letters = new StringBuilder();
        for (Message m : browse(queue, null)) letters.append(text(m).charAt(0));
        return letters.toString();
    }

    private static long brokerFigure(String label) throws Exception {
        String[] cells = row(imqcmd("query bkr"), label);
        return Long.parseLong(cells[cells.length - 1]);
    }

    /** Fills the broker until it refuses, then makes room again, which imqcmd needs in order to restore the limit. */
    private void refusesWithin(int sends, Queue queue, String text) throws Exception {
        afterwards(() -> {
            MessageConsumer consumer = session.createConsumer(queue);
            for (int i = browse(name, null).size(); i > 0; i--) next(consumer);
        });
        MessageProducer producer = session.createProducer(queue);
        raises(JMSException.class, () -> {
            for (int i = 0; i < sends; i++) producer.send(session.createTextMessage(text));
        });
        check(browse(name, null).size() >= sends / 2, "the broker refused long before its limit");
    }
}
