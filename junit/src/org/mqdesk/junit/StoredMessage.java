package org.mqdesk.junit;

import java.util.List;
import java.util.Map;

/** A message that the broker holds. It needs no JMS class, so it suits {@code javax} and {@code jakarta} alike. */
public final class StoredMessage {
    private final Map<String, Object> fields;

    StoredMessage(Map<String, Object> fields) {
        this.fields = fields;
    }

    public String id() {
        return (String) fields.get("id");
    }

    /** The name of the queue or topic that it was sent to. */
    public String destination() {
        return (String) fields.get("destination");
    }

    /** The body of a TextMessage; null for any other. */
    public String text() {
        return "text".equals(fields.get("bodyType")) && fields.get("body") instanceof String ? (String) fields.get("body") : null;
    }

    /** Why it died: UNDELIVERABLE, EXPIRED, OLDEST or LOW_PRIORITY. Null if it has not. */
    public String reason() {
        return property("JMS_SUN_DMQ_UNDELIVERED_REASON");
    }

    /** A property's value as text; null if it has none of that name. */
    public String property(String name) {
        Object properties = fields.get("properties");
        if (properties instanceof List) {
            for (Object each : (List<?>) properties) {
                Map<?, ?> property = (Map<?, ?>) each;
                if (name.equals(property.get("name"))) return String.valueOf(property.get("value"));
            }
        }
        return null;
    }

    /** All of it, in mqdesk's export format. */
    public Map<String, Object> fields() {
        return fields;
    }

    @Override
    public String toString() {
        return id() + " to " + destination() + (reason() == null ? "" : ", " + reason()) + ": " + fields.get("body");
    }
}
