import java.util.*;
import javax.jms.*;
import javax.jms.Queue;
import javax.transaction.xa.*;

/** Clearing, time and faults, through the mqdesk-cmd that MQDESK_CMD names. Runs only when named, on our broker. */
public class Testing extends DeadMessageScenario {
    private Queue queue;

    @Override void setUp() throws Exception {
        Mqdesk.run("clear", "bkr");
        super.setUp();
        queue = session.createQueue(name);
        afterwards(() -> Mqdesk.run("destroy", "fault"));
    }

    public void clearingUndoesEverything() throws Exception {
        String before = imqcmd("query bkr").replaceAll("(?m)^Current.*", "") + imqcmd("list dst");
        Session gone = connect(name).createSession(false, Session.AUTO_ACKNOWLEDGE);
        gone.createDurableSubscriber(session.createTopic(name), "idle").close();
        createQueue(KEEP_ONE);
        send(queue, "dies", "waits");
        send(session.createTopic(name), "kept");
        XASession xa = connectXa().createXASession();
        Branch branch = new Branch(name);
        xa.getXAResource().start(branch, XAResource.TMNOFLAGS);
        send(xa.getSession(), session.createQueue(name + "_xa"), 4, 0, "in doubt");
        xa.getXAResource().end(branch, XAResource.TMSUCCESS);
        xa.getXAResource().prepare(branch);
        imqcmd("update dst -t q -n " + DMQ + " -o maxNumMsgs=7");
        imqcmd("update bkr -o imq.system.max_count=50");
        imqcmd("pause dst");
        imqcmd("pause bkr");
        fault("send", "refuse");

        Mqdesk.run("clear", "bkr");
        equal(before, imqcmd("query bkr").replaceAll("(?m)^Current.*", "") + imqcmd("list dst"));
        contains(Mqdesk.run("query", "dst", "-t", "q", "-n", DMQ), "\"maxNumMsgs\":1000,");
        equal("", Mqdesk.run("list", "dur") + Mqdesk.run("list", "fault") + Mqdesk.run("list", "trace"));
        check(!branch.isInDoubt(connectXa().createXASession().getXAResource()), "the branch is still prepared");
    }

    public void clearingKeepsIdleClientsAndLeaksNothing() throws Exception {
        Session idle = newSession(Session.SESSION_TRANSACTED);
        MessageConsumer listener = idle.createConsumer(queue);
        Queue other = session.createQueue(name + "_held");
        Connection holder = connect(null);
        var broken = new java.util.concurrent.CountDownLatch(1);
        holder.setExceptionListener(e -> broken.countDown());
        MessageConsumer prefetcher = holder.createSession(false, Session.AUTO_ACKNOWLEDGE).createConsumer(other);
        MessageConsumer reconnecting = connectWith("imqReconnectEnabled", true)
            .createSession(false, Session.AUTO_ACKNOWLEDGE).createConsumer(session.createQueue(name + "_again"));
        send(other, "read", "prefetched");
        send(session.createQueue(name + "_again"), "read", "prefetched");
        equal("read,read", texts(List.of(next(prefetcher), next(reconnecting))));

        contains(Mqdesk.run("clear", "bkr"), "\"closedConnections\":2");
        check(broken.await(PATIENCE_MS, java.util.concurrent.TimeUnit.MILLISECONDS), "the holder was not told");
        try {
            equal(null, prefetcher.receive(100));
        } catch (JMSException closed) {
            // Just as good.
        }
        eventually(() -> contains(imqcmd("list dst"), name + "_again"));
        send(session.createQueue(name + "_again"), "of the next test");
        equal("of the next test", text(next(reconnecting)));
        send(queue, "new");
        equal("new", text(next(listener)));
        idle.commit();
    }

    public void advancingAgesWhatIsThereAndNothingElse() throws Exception {
        send(session, queue, 4, 3_600_000, "hour");
        send(session, queue, 4, 7_200_000, "two hours");
        send(queue, "for ever");
        Mqdesk.run("advance", "bkr", "--by", "59m");
        equal("", texts(browse(DMQ, null)));
        send(session, queue, 4, 3_600_000, "later");
        Mqdesk.run("advance", "bkr", "--by", "1m");
        equal("hour", texts(browse(DMQ, null)));
        equal("two hours,for ever,later", texts(browse(name, null)));
    }

    public void aFaultStrikesOnlyItsDestinationAndItsTimes() throws Exception {
        fault("send", "refuse", "-n", name, "--times", "2");
        send(session.createQueue(name + "_other"), "taken");
        Mqdesk.run("send", "msg", "-n", name, "--body", "by an administrator");
        for (int i = 0; i < 2; i++) raises(JMSException.class, () -> send(queue, "refused"));
        send(queue, "third");
        equal("by an administrator,third", texts(browse(name, null)));
        equal("", Mqdesk.run("list", "fault"));
        equal(2L, Mqdesk.run("list", "trace").lines().filter(line -> line.contains("\"event\":\"fault\"")).count());
    }

    /** What the client sees, and what has happened on the broker, for each request and effect. */
    public void eachFaultDoesWhatItSays() throws Exception {
        for (String request : List.of("connect", "send", "acknowledge", "commit")) {
            for (String effect : List.of("refuse", "disconnect", "lose-reply", "delay")) {
                Queue own = session.createQueue(name + "_" + request + "_" + effect.replace('-', '_'));
                send(own, "old");
                Session used = newSession(request.equals("commit") ? Session.SESSION_TRANSACTED : Session.CLIENT_ACKNOWLEDGE);
                Message old = request.equals("acknowledge") ? next(used.createConsumer(own)) : null;
                if (request.equals("commit")) send(used, own, 4, 0, "new");
                Action action = switch (request) {
                    case "connect" -> () -> connect(null);
                    case "send" -> () -> send(used, own, 4, 0, "new");
                    case "acknowledge" -> old::acknowledge;
                    default -> used::commit;
                };
                if (effect.equals("delay")) {
                    fault(request, effect, "--times", "1", "--delay", "200ms");
                    long began = System.nanoTime();
                    action.run();
                    check(System.nanoTime() - began >= 200_000_000, request + " was not delayed");
                } else {
                    fault(request, effect);
                    raises(JMSException.class, action);
                    Mqdesk.run("destroy", "fault");
                }
                boolean tookEffect = !request.equals("connect") && (effect.equals("delay") || effect.equals("lose-reply"));
                equal(request + " " + effect + ": " + (!tookEffect ? "old" : old == null ? "old,new" : ""),
                    request + " " + effect + ": " + texts(browse(own.getQueueName(), null)));
                if (effect.equals("refuse") && request.equals("commit")) {
                    send(used, own, 4, 0, "next");
                    used.commit();
                    equal("old,next", texts(browse(own.getQueueName(), null)));
                }
            }
        }
    }

    private static void fault(String request, String effect, String... flags) throws Exception {
        List<String> words = new ArrayList<>(List.of("create", "fault", "--on", request, "--do", effect));
        words.addAll(List.of(flags));
        Mqdesk.run(words.toArray(String[]::new));
    }
}
