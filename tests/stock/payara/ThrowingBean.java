package check;

import jakarta.ejb.ActivationConfigProperty;
import jakarta.ejb.MessageDriven;
import jakarta.jms.JMSDestinationDefinition;
import jakarta.jms.Message;
import jakarta.jms.MessageListener;

/** A message-driven bean that fails on every message, with the container's default transactions and retries. */
@JMSDestinationDefinition(name = "java:global/jms/billing", interfaceName = "jakarta.jms.Queue",
    destinationName = "payaraBilling")
@MessageDriven(activationConfig = {
    @ActivationConfigProperty(propertyName = "destinationLookup", propertyValue = "java:global/jms/billing"),
    @ActivationConfigProperty(propertyName = "destinationType", propertyValue = "jakarta.jms.Queue")})
public class ThrowingBean implements MessageListener {
    @Override public void onMessage(Message message) {
        throw new IllegalStateException("no such customer");
    }
}
