package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.mqdesk.junit.Fault.At.COMMIT;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.mqdesk.junit.Fault;
import org.mqdesk.junit.MqdeskTest;
import org.mqdesk.junit.TestBroker;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.test.context.junit.jupiter.SpringJUnitConfig;

@MqdeskTest
@SpringJUnitConfig(Shop.class)
class ShopTest {
    @Autowired Shop shop;
    @BeforeEach void forget() { shop.booked.clear(); }

    @Test void aPoisonMessageDies(TestBroker broker) {
        broker.set("mqdesk.delivery.maxAttempts=3");
        shop.order("twelve");
        assertEquals("twelve", broker.awaitDead(1).get(0).text());
    }

    @Test void aQuoteExpiresAfterAnHour(TestBroker broker) {
        shop.quote("9.90");
        broker.advance(Duration.ofMinutes(59));
        assertEquals(List.of(), broker.deadMessages());
        broker.advance(Duration.ofMinutes(1));
        assertEquals("EXPIRED", broker.deadMessages().get(0).reason());
    }

    @Test void aLostReplyExposesADoubleBooking(TestBroker broker) {
        broker.stage(Fault.loseReply(COMMIT).on("bookings").times(1));
        shop.order("12");
        broker.awaitMessages("bookings", 0);
        assertEquals(List.of(12, 12), shop.booked);
    }
}
