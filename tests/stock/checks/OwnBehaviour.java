import com.sun.messaging.jmq.jmsclient.MessageImpl;
import com.sun.messaging.jmq.jmsclient.SessionImpl;
import java.util.*;
import java.util.concurrent.TimeUnit;
import javax.jms.*;
import javax.jms.Queue;
import javax.transaction.xa.XAResource;

/** Where mqdesk-broker differs from Open MQ on purpose. Runs only when named, and restarts the broker. */
public class OwnBehaviour extends DeadMessageScenario {
    public void truncatesAMapToAnEmptyMap() throws Exception {
        setBrokerProperty("imq.destination.DMQ.truncateBody", true, false);
        Queue queue = createQueue(KEEP_ONE);
        MapMessage sent = session.createMapMessage();
        sent.setInt("quantity", 3);
        session.createProducer(queue).send(sent);
        send(queue, "newer");
        MapMessage dead = (MapMessage) awaitDead(1).get(0);
        equal(true, dead.getObjectProperty("JMS_SUN_DMQ_BODY_TRUNCATED"));
        equal(false, dead.getMapNames().hasMoreElements());
    }

    /** Open MQ shows no dead copy while another subscription still holds the message. */
    public void buriesAGivenUpTopicMessageAtOnce() throws Exception {
        Topic topic = session.createTopic(name);
        Session endpoint = connect(name).createSession(false, Session.CLIENT_ACKNOWLEDGE);
        MessageConsumer failing = endpoint.createDurableSubscriber(topic, "failing");
        endpoint.createDurableSubscriber(topic, "absent").close();
        send(topic, "quote");
        ((SessionImpl) endpoint).acknowledgeUndeliverableFromRAEndpoint((MessageImpl) next(failing), null, true);
        equal("quote", text(awaitDeath("UNDELIVERABLE", "B0055")));
        equal("quote", text(next(endpoint.createDurableSubscriber(topic, "absent"))));
    }

    public void refusesClusterCommandsPromptly() throws Exception {
        for (String words : List.of("takeover bkr -n other", "reload cls",
                "changemaster cls -o imq.cluster.masterbroker=" + address)) {
            // Without a reply, imqcmd would wait ten seconds before it even says so.
            Imqcmd.Outcome[] outcome = {null};
            inBackground(() -> outcome[0] = Imqcmd.asProcess(address, words)).get(9, TimeUnit.SECONDS);
            check(outcome[0].status() == 1 && outcome[0].text().contains("failed"), words + " gave " + outcome[0]);
        }
    }

    public void listsAnActiveDurableSubscription() throws Exception {
        connect(name).createSession(false, Session.AUTO_ACKNOWLEDGE)
            .createDurableSubscriber(session.createTopic(name), "daily");
        contains(String.join(" ", row(imqcmd("list dur -d " + name), "daily")), " 0 ACTIVE");
    }

    public void keepsPersistentMessagesAndPreparedBranchesAcrossARestart() throws Exception {
        Queue queue = createQueue("-o maxNumMsgs=7");
        session.createProducer(queue).send(session.createTextMessage("volatile"), DeliveryMode.NON_PERSISTENT, 4, 0);
        send(queue, "stored");
        Branch branch = new Branch(name);
        XAConnection preparing = connectXa();
        XASession xa = preparing.createXASession();
        xa.getXAResource().start(branch, XAResource.TMNOFLAGS);
        send(xa, queue, 4, 0, "prepared");
        xa.getXAResource().end(branch, XAResource.TMSUCCESS);
        xa.getXAResource().prepare(branch);
        preparing.close();
        connection.close();

        imqcmd("restart bkr");

        super.setUp();
        hasLines(imqcmd("query dst -t q -n " + name), "Max Number of Messages 7");
        holds(name, "stored");
        XAResource recovery = connectXa().createXASession().getXAResource();
        equal(true, branch.isInDoubt(recovery));
        recovery.commit(branch, false);
        holds(name, "stored,prepared");
    }

    /** Open MQ usually does so too, but its threads decide. */
    public void servesConsumersInTheOrderInWhichTheyCame() throws Exception {
        Queue queue = session.createQueue(name);
        MessageConsumer first = session.createConsumer(queue), second = session.createConsumer(queue);
        send(queue, "1", "2", "3");
        receives(first, "1,3");
        receives(second, "2");
    }
}
