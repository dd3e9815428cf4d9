import java.util.*;
import javax.jms.*;

/** JMS 2.0's shared subscriptions. */
public class SharedSubscriptions extends Scenario {
    private Topic topic;

    @Override void setUp() throws Exception {
        super.setUp();
        topic = session.createTopic(name);
    }

    public void membersSplitTheMessagesAndEachSubscriptionGetsAll() throws Exception {
        List<MessageConsumer> members = List.of(join(name), join(name));
        MessageConsumer other = join(name + "_other");
        send(topic, "a", "b", "c", "d");
        receives(other, "a,b,c,d");
        List<String> got = new ArrayList<>();
        for (MessageConsumer member : members)
            for (Message m; (m = member.receive(200)) != null;) got.add(text(m));
        Collections.sort(got);
        equal(List.of("a", "b", "c", "d"), got);
    }

    public void aLeavingMembersMessagesGoToTheRest() throws Exception {
        MessageConsumer leaving = join(name);
        send(topic, "a", "b");
        MessageConsumer staying = join(name);
        leaving.close();
        equal(Set.of("a", "b"), new HashSet<>(List.of(text(next(staying)), text(next(staying)))));
    }

    public void aNonDurableOneEndsWithItsLastMember() throws Exception {
        MessageConsumer last = join(name);
        send(topic, "unread");
        last.close();
        send(topic, "missed");
        MessageConsumer later = join(name);
        send(topic, "new");
        receives(later, "new");
    }

    public void aDurableOneNeedsNoClientId() throws Exception {
        session.createSharedDurableConsumer(topic, name).close();
        send(topic, "a");
        MessageConsumer member = session.createSharedDurableConsumer(topic, name);
        receives(member, "a");
        raises(JMSException.class, () -> newSession(Session.AUTO_ACKNOWLEDGE).unsubscribe(name));
        member.close();
        session.unsubscribe(name);
    }

    public void membersMustAgreeOnTheSelector() throws Exception {
        join(name);
        raises(JMSException.class, () -> session.createSharedConsumer(topic, name, "JMSPriority > 4"));
    }

    private MessageConsumer join(String subscription) throws JMSException {
        return newSession(Session.AUTO_ACKNOWLEDGE).createSharedConsumer(topic, subscription);
    }
}
