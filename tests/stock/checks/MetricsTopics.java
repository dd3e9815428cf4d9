import javax.jms.*;

/** The mq.metrics topics, each of which reports at once to a new subscriber. */
public class MetricsTopics extends Scenario {
    public void describeTheBroker() throws Exception {
        send(createQueue(""), "a", "b");
        MapMessage report = report("mq.metrics.broker");
        for (String key : new String[] {"numConnections", "numDestinations", "numMsgs", "totalMsgBytes", "numMsgsIn",
                "msgBytesIn", "numPktsIn", "numPktsOut", "pktBytesIn", "pktBytesOut"})
            check(report.getObject(key) instanceof Long n && n > 0, key + " is " + report.getObject(key));
    }

    public void describeMemory() throws Exception {
        MapMessage report = report("mq.metrics.jvm");
        check(report.getLong("totalMemory") > 0, "no memory is in use");
        check(report.getLong("freeMemory") <= report.getLong("totalMemory"), "more is free than there is");
        check(report.itemExists("maxMemory"), "maxMemory is missing");
    }

    public void listTheDestinations() throws Exception {
        createQueue("");
        Object entry = report("mq.metrics.destination_list").getObject("mq.metrics.destination.queue." + name);
        equal(java.util.Map.of("name", name, "type", "queue", "isTemporary", false), entry);
    }

    public void describeAQueue() throws Exception {
        send(createQueue(KEEP_ONE + " -o useDMQ=false"), "a", "b", "c");
        MapMessage report = report("mq.metrics.destination.queue." + name);
        equal(1L, report.getLong("numMsgs"));
        equal(3L, report.getLong("numMsgsIn"));
        equal(2L, report.getLong("numDiscardedMsgs"));
    }

    public void describeATopic() throws Exception {
        session.createConsumer(session.createTopic(name));
        equal(1L, report("mq.metrics.destination.topic." + name).getLong("numConsumers"));
    }

    public void refuseAnUnknownName() throws Exception {
        raises(JMSException.class, () -> session.createConsumer(session.createTopic("mq.metrics.weather")));
    }

    private MapMessage report(String topic) throws JMSException {
        Message report = next(session.createConsumer(session.createTopic(topic)));
        equal(topic, report.getStringProperty("type"));
        check(report.getLongProperty("timestamp") > 0, "the report has no time");
        return (MapMessage) report;
    }
}
