package shop;

import javax.jms.ConnectionFactory;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.jms.annotation.EnableJms;
import org.springframework.jms.annotation.JmsListener;
import org.springframework.jms.config.DefaultJmsListenerContainerFactory;
import org.springframework.jms.core.JmsTemplate;
import org.springframework.jms.JmsException;

/** Books the amounts that arrive on the queue `bookings`. It knows nothing of mqdesk. */
@Configuration
@EnableJms
public class Shop {
    final List<Integer> booked = new CopyOnWriteArrayList<>();

    @JmsListener(destination = "bookings")
    void book(String amount) {
        booked.add(Integer.parseInt(amount));
    }

    /** Tries again after an error, which books twice if only the broker's answer was lost. */
    void order(String amount) {
        try {
            jmsTemplate().convertAndSend("bookings", amount);
        } catch (JmsException e) {
            jmsTemplate().convertAndSend("bookings", amount);
        }
    }

    void quote(String price) {
        jmsTemplate().execute("quotes", (session, producer) -> {
            producer.setTimeToLive(3_600_000);
            producer.send(session.createTextMessage(price));
            session.commit();
            return null;
        });
    }

    @Bean
    ConnectionFactory connectionFactory() {
        return new com.sun.messaging.ConnectionFactory();
    }

    @Bean
    JmsTemplate jmsTemplate() {
        JmsTemplate template = new JmsTemplate(connectionFactory());
        template.setSessionTransacted(true);
        return template;
    }

    @Bean
    DefaultJmsListenerContainerFactory jmsListenerContainerFactory() {
        DefaultJmsListenerContainerFactory factory = new DefaultJmsListenerContainerFactory();
        factory.setConnectionFactory(connectionFactory());
        factory.setSessionTransacted(true);
        return factory;
    }
}
