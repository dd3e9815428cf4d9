import static javax.transaction.xa.XAResource.*;

import javax.jms.*;
import javax.transaction.xa.*;

/** XA branches as a transaction manager and an administrator drive them. */
public class XaTransactions extends Scenario {
    private final Branch branch = new Branch(name);
    private Queue queue;
    private XAConnection xaConnection;
    private XASession xa;
    private XAResource resource;

    @Override void setUp() throws Exception {
        super.setUp();
        queue = createQueue("");
        xaConnection = connectXa();
        xa = xaConnection.createXASession();
        resource = xa.getXAResource();
    }

    public void rollsBackAnEndedBranch() throws Exception {
        sendInBranch("a");
        resource.rollback(branch);
        receives(session.createConsumer(queue), "");
        raises(XAException.class, () -> resource.commit(branch, true));
    }

    public void rollsBackAPreparedBranch() throws Exception {
        sendInBranch("a");
        resource.prepare(branch);
        resource.rollback(branch);
        equal(false, branch.isInDoubt(resource));
        receives(session.createConsumer(queue), "");
    }

    public void commitsInOnePhase() throws Exception {
        sendInBranch("a");
        equal(false, branch.isInDoubt(resource));
        holds(name, "");
        resource.commit(branch, true);
        holds(name, "a");
    }

    public void refusesStepsOutOfOrder() throws Exception {
        XAResource other = connectXa().createXASession().getXAResource();
        raises(XAException.class, () -> other.prepare(branch));
        resource.start(branch, TMNOFLAGS);
        raises(XAException.class, () -> other.prepare(branch));
        resource.end(branch, TMSUCCESS);
        resource.rollback(branch);
    }

    public void suspendsAndResumes() throws Exception {
        resource.start(branch, TMNOFLAGS);
        send(xa, queue, 4, 0, "a");
        resource.end(branch, TMSUSPEND);
        resource.start(branch, TMRESUME);
        send(xa, queue, 4, 0, "b");
        resource.end(branch, TMSUCCESS);
        holds(name, "");
        resource.commit(branch, true);
        holds(name, "a,b");
    }

    public void joinsFromAnotherConnection() throws Exception {
        sendInBranch("a");
        XASession joiner = connectXa().createXASession();
        joiner.getXAResource().start(branch, TMJOIN);
        send(joiner, queue, 4, 0, "b");
        joiner.getXAResource().end(branch, TMSUCCESS);
        resource.prepare(branch);
        holds(name, "");
        resource.commit(branch, false);
        holds(name, "a,b");
    }

    public void consumesOnCommitAndRedeliversOnRollback() throws Exception {
        send(queue, "a");
        MessageConsumer consumer = xa.createConsumer(queue);
        equal(false, receiveIn(branch, consumer).getJMSRedelivered());
        resource.rollback(branch);
        Branch second = new Branch(name + "_second");
        equal(true, receiveIn(second, consumer).getJMSRedelivered());
        resource.prepare(second);
        resource.commit(second, false);
        holds(name, "");
    }

    public void forgetsAnUnpreparedBranchWithItsConnection() throws Exception {
        resource.start(branch, TMNOFLAGS);
        send(xa, queue, 4, 0, "a");
        xaConnection.close();
        equal(false, branch.isInDoubt(connectXa().createXASession().getXAResource()));
        receives(session.createConsumer(queue), "");
    }

    public void commitsABranchInDoubtFromAnotherConnection() throws Exception {
        MessageConsumer consumer = leaveInDoubt();
        XAResource recovery = connectXa().createXASession().getXAResource();
        equal(true, branch.isInDoubt(recovery));
        recovery.commit(branch, false);
        receives(consumer, "sent");
    }

    public void rollsBackABranchInDoubtFromAnotherConnection() throws Exception {
        // A real broker can hand the message twice to a consumer that is waiting during this rollback.
        leaveInDoubt().close();
        connectXa().createXASession().getXAResource().rollback(branch);
        holds(name, "taken");
        equal("taken", text(next(session.createConsumer(queue))));
    }

    public void imqcmdListsQueriesAndCommits() throws Exception {
        MessageConsumer consumer = leaveInDoubt();
        String id = preparedId();
        hasLines(imqcmd("query txn -n " + id), "State PREPARED", "Number of messages 1",
            "Number of acknowledgements 1", "User name guest");
        imqcmd("commit txn -n " + id);
        receives(consumer, "sent");
        imqcmdRefuses("commit txn -n 1");
    }

    public void imqcmdRollsBack() throws Exception {
        MessageConsumer consumer = leaveInDoubt();
        imqcmd("rollback txn -n " + preparedId());
        receives(consumer, "taken");
        equal(false, branch.isInDoubt(connectXa().createXASession().getXAResource()));
    }

    private void sendInBranch(String text) throws Exception {
        resource.start(branch, TMNOFLAGS);
        send(xa, queue, 4, 0, text);
        resource.end(branch, TMSUCCESS);
    }

    private Message receiveIn(Branch in, MessageConsumer consumer) throws Exception {
        resource.start(in, TMNOFLAGS);
        Message m = next(consumer);
        resource.end(in, TMSUCCESS);
        return m;
    }

    /** Prepares a branch that consumes "taken" and sends "sent", then disconnects. Others can have neither. */
    private MessageConsumer leaveInDoubt() throws Exception {
        send(queue, "taken");
        resource.start(branch, TMNOFLAGS);
        next(xa.createConsumer(queue));
        send(xa, queue, 4, 0, "sent");
        resource.end(branch, TMSUCCESS);
        resource.prepare(branch);
        xaConnection.close();
        MessageConsumer consumer = session.createConsumer(queue);
        receives(consumer, "");
        return consumer;
    }

    private static String preparedId() throws Exception {
        return onlyRowWith(imqcmd("list txn"), " PREPARED guest 1/1 ")[0];
    }

    public void aRefusedAcknowledgementSpoilsTheTransaction() throws Exception {
        Queue queue = session.createQueue(name);
        send(queue, java.util.Collections.nCopies(101, "m").toArray(String[]::new));
        XASession xa = connectXa().createXASession();
        Branch branch = new Branch(name);
        xa.getXAResource().start(branch, XAResource.TMNOFLAGS);
        receiveTooMany(xa.getSession(), queue);
        raises(XAException.class, () -> xa.getXAResource().end(branch, XAResource.TMSUCCESS));
        raises(XAException.class, () -> xa.getXAResource().commit(branch, true));
        xa.getXAResource().rollback(branch);
        xa.close();
        eventually(() -> equal(101, browse(name, null).size()));

        Session local = newSession(Session.SESSION_TRANSACTED);
        receiveTooMany(local, queue);
        raises(JMSException.class, () -> send(local, queue, 4, 0, "refused"));
        local.commit();
        holds(name, "m");
    }

    private static void receiveTooMany(Session in, Queue queue) throws Exception {
        MessageConsumer consumer = in.createConsumer(queue);
        for (int i = 0; i < 100; i++) next(consumer);
        raises(JMSException.class, () -> next(consumer));
    }
}
