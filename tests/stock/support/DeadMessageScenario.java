import javax.jms.*;

/** Base of the checks that start with an empty dead message queue. */
public abstract class DeadMessageScenario extends Scenario {
    @Override void setUp() throws Exception {
        super.setUp();
        imqcmd("purge dst -t q -n " + DMQ);
    }

    /** Waits for exactly one dead message, and checks its reason and the code that starts its comment. */
    Message awaitDeath(String reason, String code) throws Exception {
        Message dead = awaitDead(1).get(0);
        equal(reason, dead.getStringProperty(REASON));
        contains(dead.getStringProperty(COMMENT), "[" + code + "]");
        return dead;
    }
}
