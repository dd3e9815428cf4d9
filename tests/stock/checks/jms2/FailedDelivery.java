import com.sun.messaging.jmq.io.ReadWritePacket;
import com.sun.messaging.jmq.jmsclient.ConnectionImpl;
import com.sun.messaging.jmq.jmsclient.MessageImpl;
import com.sun.messaging.jmq.jmsclient.SessionImpl;
import com.sun.messaging.jmq.util.JMQXid;
import java.io.*;
import java.lang.reflect.Method;
import java.util.*;
import java.util.concurrent.atomic.AtomicInteger;
import javax.jms.*;
import javax.jms.Queue;
import javax.transaction.xa.XAResource;

/** Delivery counts, and each way in which a client of version 5 or later gives a message up. */
public class FailedDelivery extends DeadMessageScenario {
    static final int MAX_ROLLBACKS = 2;

    private Queue queue;

    @Override void setUp() throws Exception {
        super.setUp();
        queue = createQueue("");
        send(queue, "a");
    }

    public void recoverCountsDeliveriesAndNeverKills() throws Exception {
        Session manual = newSession(Session.CLIENT_ACKNOWLEDGE);
        MessageConsumer consumer = manual.createConsumer(queue);
        for (int count = 1; count <= 20; count++) {
            equal(count, deliveryCount(next(consumer)));
            manual.recover();
        }
        awaitDead(0);
    }

    public void theCountFollowsAMessageToAnotherConsumer() throws Exception {
        for (int count = 1; count <= 3; count++) {
            Session manual = newSession(Session.CLIENT_ACKNOWLEDGE);
            equal(count, deliveryCount(next(manual.createConsumer(queue))));
            manual.close();
        }
    }

    public void aListenerThatKeepsThrowing() throws Exception {
        AtomicInteger calls = new AtomicInteger();
        Connection impatient = connectWith("imqOnMessageExceptionRedeliveryAttempts", 2);
        impatient.createSession(false, Session.AUTO_ACKNOWLEDGE).createConsumer(queue).setMessageListener(m -> {
            calls.incrementAndGet();
            throw new IllegalArgumentException("no such customer");
        });
        equal("a", text(awaitDeath("UNDELIVERABLE", "B0055")));
        equal(3, calls.get());
        holds(name, "");
    }

    public void theResourceAdapterPutsBackThenGivesUp() throws Exception {
        Session endpoint = newSession(Session.CLIENT_ACKNOWLEDGE);
        MessageConsumer consumer = endpoint.createConsumer(queue);
        ((SessionImpl) endpoint).acknowledgeUndeliverableFromRAEndpoint((MessageImpl) next(consumer), null, false);
        Message again = next(consumer);
        equal(true, again.getJMSRedelivered());
        equal(2, deliveryCount(again));
        ((SessionImpl) endpoint).acknowledgeUndeliverableFromRAEndpoint((MessageImpl) again, null, true);
        equal("a", text(awaitDeath("UNDELIVERABLE", "B0055")));
        holds(name, "");
    }

    /** The protocol carries both, but no stock client fills them in, so this builds the acknowledgement itself. */
    public void anExceptionAndACommentReachTheDeadMessage() throws Exception {
        Connection other = connect(null);
        Message m = next(other.createSession(false, Session.CLIENT_ACKNOWLEDGE).createConsumer(queue));
        ReadWritePacket dead = acknowledgementOf(m);
        dead.setProperties(new Hashtable<>(Map.of("JMQAckType", 2, "JMSXDeliveryCount", 3,
            "JMQComment", "no such customer", "JMQException", new IllegalArgumentException("customer 42"))));
        ((ConnectionImpl) other).getProtocolHandler().acknowledge(dead);

        Message found = awaitDead(1).get(0);
        equal("UNDELIVERABLE", found.getStringProperty(REASON));
        equal("no such customer", found.getStringProperty(COMMENT));
        equal(4, found.getObjectProperty("JMS_SUN_DMQ_DELIVERY_COUNT"));
        contains(found.getStringProperty("JMS_SUN_DMQ_UNDELIVERED_EXCEPTION"),
            "java.lang.IllegalArgumentException: customer 42");
    }

    /** What the resource adapter does when a bean with container-managed transactions throws. */
    public void givingUpInsideABranchSurvivesItsRollback() throws Exception {
        XAConnection container = connectXa();
        Message m = next(container.createSession(false, Session.CLIENT_ACKNOWLEDGE).createConsumer(queue));
        XAResource resource = container.createXASession().getXAResource();
        Branch branch = new Branch(name);
        resource.start(branch, XAResource.TMNOFLAGS);
        ReadWritePacket dead = acknowledgementOf(m);
        dead.setTransactionID(Long.parseLong(onlyRowWith(imqcmd("list txn"), " STARTED guest ")[0]));
        ((ConnectionImpl) container).getProtocolHandler().acknowledgeUndeliverable(dead, true);
        resource.end(branch, XAResource.TMSUCCESS);
        resource.rollback(branch);
        equal("a", text(awaitDeath("UNDELIVERABLE", "B0055")));
        holds(name, "");
    }

    public void tooManyRollbacksKill() throws Exception {
        rollBackUntilRefused(true);
        equal("a", text(awaitDeath("UNDELIVERABLE", "B2260")));
        holds(name, "");
    }

    public void tooManyRollbacksAreRefusedWhenKillingIsNotAskedFor() throws Exception {
        Branch stillOpen = rollBackUntilRefused(false);
        awaitDead(0);
        connectXa().createXASession().getXAResource().commit(stillOpen, true);
        holds(name, "");
    }

    /** Rolls back as the resource adapter does. Open MQ allows one more rollback than JMQMaxRollbacks says. */
    private Branch rollBackUntilRefused(boolean kill) throws Exception {
        XAConnection container = connectXa();
        XASession xa = container.createXASession();
        MessageConsumer consumer = xa.createConsumer(queue);
        for (int count = 1;; count++) {
            Branch branch = new Branch(name + "_" + count);
            xa.getXAResource().start(branch, XAResource.TMNOFLAGS);
            equal(count, deliveryCount(next(consumer)));
            xa.getXAResource().end(branch, XAResource.TMSUCCESS);
            Action rollBack = () -> ((ConnectionImpl) container).getProtocolHandler()
                .rollbackXA(0, new JMQXid(branch), true, false, MAX_ROLLBACKS, kill);
            if (count == MAX_ROLLBACKS + 2) {
                raises(JMSException.class, rollBack);
                return branch;
            }
            rollBack.run();
        }
    }

    private static ReadWritePacket acknowledgementOf(Message m) throws Exception {
        Method getPacket = MessageImpl.class.getDeclaredMethod("getPacket");
        getPacket.setAccessible(true);
        ReadWritePacket delivered = (ReadWritePacket) getPacket.invoke(m);
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(body);
        out.writeLong(delivered.getConsumerID());
        delivered.getSysMessageID().writeID(out);
        ReadWritePacket acknowledgement = new ReadWritePacket();
        acknowledgement.setMessageBody(body.toByteArray());
        acknowledgement.setSendAcknowledge(true);
        return acknowledgement;
    }

    private static int deliveryCount(Message m) throws JMSException { return m.getIntProperty("JMSXDeliveryCount"); }
}
