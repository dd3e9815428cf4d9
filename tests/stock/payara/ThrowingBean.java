package check;

import jakarta.ejb.ActivationConfigProperty;
import jakarta.ejb.MessageDriven;
import jakarta.jms.JMSDestinationDefinition;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import jakarta.jms.MessageListener;

/** A message-driven bean that fails as each body says, with the container's default transactions and retries. */
@JMSDestinationDefinition(name = "java:global/jms/billing", interfaceName = "jakarta.jms.Queue",
    destinationName = "payaraBilling")
@MessageDriven(activationConfig = {
    @ActivationConfigProperty(propertyName = "destinationLookup", propertyValue = "java:global/jms/billing"),
    @ActivationConfigProperty(propertyName = "destinationType", propertyValue = "jakarta.jms.Queue")})
public class ThrowingBean implements MessageListener {
    @Override public void onMessage(Message message) {
        String[] words;
        try {
            words = message.getBody(String.class).split(" ");
        } catch (JMSException e) {
            throw new AssertionError(e);
        }
        // Only one of them quotes the body, so the others must be told apart by thread and time.
        switch (words[0]) {
            case "IllegalStateException" -> throw new IllegalStateException("no such customer");
            case "NumberFormatException" -> Integer.parseInt(words[1]);
            case "ArithmeticException" -> throw new RuntimeException("no total", new ArithmeticException("/ by zero"));
            default -> throw new NullPointerException();
        }
    }
}
