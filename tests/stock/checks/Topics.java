import javax.jms.*;

/** Durable subscriptions, wildcards and client ids. */
public class Topics extends Scenario {
    public void anotherSelectorReplacesADurableSubscription() throws Exception {
        Topic topic = session.createTopic(name);
        Session owner = sessionOf(name);
        owner.createDurableSubscriber(topic, "daily", "JMSPriority > 3", false).close();
        send(topic, "dropped");
        MessageConsumer subscriber = owner.createDurableSubscriber(topic, "daily", "JMSPriority < 5", false);
        send(session, topic, 9, 0, "unselected");
        send(topic, "new");
        receives(subscriber, "new");
    }

    public void anotherTopicReplacesADurableSubscription() throws Exception {
        Topic before = session.createTopic(name), after = session.createTopic(name + "_after");
        Session owner = sessionOf(name);
        owner.createDurableSubscriber(before, "daily").close();
        send(before, "dropped");
        MessageConsumer subscriber = owner.createDurableSubscriber(after, "daily");
        send(before, "unsubscribed");
        send(after, "new");
        receives(subscriber, "new");
    }

    public void aDurableSubscriptionCollectsBySelectorAcrossConnections() throws Exception {
        Topic topic = session.createTopic(name);
        Connection first = connect(name);
        first.createSession(false, Session.AUTO_ACKNOWLEDGE)
            .createDurableSubscriber(topic, "daily", "JMSPriority > 4", false);
        first.close();
        send(topic, "unselected");
        send(session, topic, 5, 0, "kept");
        receives(sessionOf(name).createDurableSubscriber(topic, "daily", "JMSPriority > 4", false), "kept");
    }

    public void durableSubscriptionsOfOneNameAreSeparatePerClientId() throws Exception {
        Topic topic = session.createTopic(name);
        Session one = sessionOf(name + "_1"), two = sessionOf(name + "_2");
        one.createDurableSubscriber(topic, "daily").close();
        two.createDurableSubscriber(topic, "daily").close();
        send(topic, "a");
        receives(one.createDurableSubscriber(topic, "daily"), "a");
        receives(two.createDurableSubscriber(topic, "daily"), "a");
    }

    public void aDurableSubscriptionNeedsAClientIdAndHasOneSubscriber() throws Exception {
        Topic topic = session.createTopic(name);
        raises(JMSException.class, () -> session.createDurableSubscriber(topic, "daily"));
        Connection owner = connect(name);
        owner.createSession(false, Session.AUTO_ACKNOWLEDGE).createDurableSubscriber(topic, "daily");
        Session second = owner.createSession(false, Session.AUTO_ACKNOWLEDGE);
        raises(JMSException.class, () -> second.createDurableSubscriber(topic, "daily"));
        raises(JMSException.class, () -> second.unsubscribe("daily"));
    }

    public void aPlainSubscriberMissesEarlierMessages() throws Exception {
        Topic topic = session.createTopic(name);
        send(topic, "early");
        MessageConsumer subscriber = session.createConsumer(topic);
        send(topic, "late");
        receives(subscriber, "late");
    }

    public void aQueueAndATopicMayShareAName() throws Exception {
        MessageConsumer subscriber = session.createConsumer(session.createTopic(name));
        send(session.createQueue(name), "queued");
        send(session.createTopic(name), "published");
        receives(subscriber, "published");
        holds(name, "queued");
    }

    public void wildcardConsumersMatchTopicsCreatedLater() throws Exception {
        MessageConsumer one = subscribe(".*"), many = subscribe(".**"), rest = subscribe(">");
        for (String suffix : new String[] {"", ".a", ".a.b", "x"})
            send(session.createTopic(name + suffix), "w" + suffix);
        receives(one, "w.a");
        receives(many, "w.a,w.a.b");
        receives(rest, "w,w.a,w.a.b");
    }

    public void aWildcardProducerReachesEachExistingMatch() throws Exception {
        MessageConsumer eu = subscribe(".eu"), us = subscribe(".us"), deeper = subscribe(".eu.fr");
        send(session.createTopic(name + ".*"), "a");
        receives(eu, "a");
        receives(us, "a");
        receives(deeper, "");
    }

    public void refusesMisplacedWildcards() throws Exception {
        raises(JMSException.class, () -> subscribe("*"));
        raises(JMSException.class, () -> session.createConsumer(session.createQueue(name + ".*")));
    }

    public void aClientIdIsFreeOnceItsConnectionCloses() throws Exception {
        Connection first = connect(name);
        raises(InvalidClientIDException.class, () -> connect(name));
        first.close();
        equal(name, connect(name).getClientID());
    }

    public void aConfiguredClientIdIsExclusiveToo() throws Exception {
        connectWith("imqConfiguredClientID", name);
        raises(InvalidClientIDException.class, () -> connect(name));
    }

    private Session sessionOf(String clientId) throws JMSException {
        return connect(clientId).createSession(false, Session.AUTO_ACKNOWLEDGE);
    }

    private MessageConsumer subscribe(String suffix) throws JMSException {
        return session.createConsumer(session.createTopic(name + suffix));
    }
}
