package shop;

import static org.junit.jupiter.api.Assertions.*;
import static org.mqdesk.junit.Fault.At.*;

import javax.jms.*;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.mqdesk.junit.*;

/** What the sample does not show of the extension. */
@MqdeskTest
class ExtensionTest {
    private final JMSContext jms = new com.sun.messaging.ConnectionFactory().createContext();

    @Test void readsMessagesWhole(TestBroker broker) {
        String text = "\"注文\"\n\\\t\0 😀";
        broker.queue("narrow", "maxNumMsgs=1");
        broker.queue("narrow", "limitBehavior=REMOVE_OLDEST");
        jms.createProducer().setProperty("zone", 5).send(jms.createQueue("narrow"), text).send(jms.createQueue("narrow"), "b");
        StoredMessage dead = broker.awaitDead(1).get(0);
        assertEquals(List.of(text, "narrow", "OLDEST", "5"),
            List.of(dead.text(), dead.destination(), dead.reason(), dead.property("zone")));
        assertEquals(List.of("sent", "died", "sent"), broker.trace().stream().map(event -> event.get("event")).toList());
        assertEquals(List.of(), broker.messages("absent"));
    }

    @Test void saysWhatWentWrong(TestBroker broker) {
        assertTrue(assertThrows(RuntimeException.class, () -> broker.queue("q", "maxNumMsgs=lots")).getMessage().contains("lots"));
        broker.setPatience(Duration.ZERO);
        assertEquals("Expected at least 1 in mq.sys.dmq, but it holds 0",
            assertThrows(AssertionError.class, () -> broker.awaitDead(1)).getMessage());
        broker.setPatience(Duration.ofSeconds(10));
    }

    @Test void stagesAndRemovesFaults(TestBroker broker) {
        broker.stage(Fault.delay(SEND, Duration.ofMillis(1)).times(1));
        broker.stage(Fault.refuse(SEND));
        jms.createProducer().send(jms.createQueue("q"), "delayed");
        assertThrows(JMSRuntimeException.class, () -> jms.createProducer().send(jms.createQueue("q"), "refused"));
        broker.removeFaults();
        jms.createProducer().send(jms.createQueue("q"), "taken");
        assertEquals(List.of("delayed", "taken"), broker.messages("q").stream().map(StoredMessage::text).toList());
    }

    /** These two are for `check`, which looks at what they leave. */
    @EnabledIfSystemProperty(named = "ending", matches = "fail")
    @Test void fails() {
        jms.createProducer().send(jms.createQueue("evidence"), "a");
        fail();
    }

    @EnabledIfSystemProperty(named = "ending", matches = "halt")
    @Test void halts(TestBroker broker) throws Exception {
        java.nio.file.Files.writeString(java.nio.file.Path.of("address"), broker.address());
        Runtime.getRuntime().halt(1);
    }
}
