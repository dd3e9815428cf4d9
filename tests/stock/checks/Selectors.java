import java.util.*;
import javax.jms.*;

/** The selector language, judged against one message. It has no property named x or y. */
public class Selectors extends Scenario {
    /** NEITHER: neither the selector nor its negation selects the message. */
    enum Verdict { TRUE, FALSE, NEITHER, REFUSED }

    private Message sent;

    @Override void setUp() throws Exception {
        super.setUp();
        sent = session.createMessage();
        Map<String, Object> properties = Map.of("n", 3, "big", 1L << 40, "tiny", (byte) -1, "d", 1.5, "tenth", 0.1f,
            "s", "abc", "digits", "3", "odd", "it's 50%_\u6ce8", "t", true, "f", false);
        for (String key : properties.keySet()) sent.setObjectProperty(key, properties.get(key));
        sent.setStringProperty("empty", "");
        sent.setJMSType("order");
        session.createProducer(session.createQueue(name)).send(sent, DeliveryMode.PERSISTENT, 6, 0);
    }

    public void comparesNumbers() throws Exception {
        all(Verdict.TRUE, "n = 3", "n <> 4", "n < 4", "n <= 3", "n >= 3", "4 > n", "n = 3.0", "d > 1", "tiny = -1",
            "big = 1099511627776", "big > n", "n BETWEEN 3 AND 3", "n NOT BETWEEN 4 AND 5", "d BETWEEN 1 AND n");
        all(Verdict.FALSE, "n = 4", "n > 3", "n < 3", "n BETWEEN 4 AND 2", "n NOT BETWEEN 1 AND 3", "tenth = 0.1");
    }

    public void readsJavaLiterals() throws Exception {
        all(Verdict.TRUE, "n = 3L", "n = 0x3", "n + 5 = 010", "d = 15e-1", "d = 1.5f", "d > .5", "n = +3",
            "n > -9223372036854775808", "TRUE", "t = true", "odd LIKE 'it''s%'", "empty = ''");
    }

    public void calculates() throws Exception {
        all(Verdict.TRUE, "1 + n * 2 = 7", "(1 + n) * 2 = 8", "n - 1 - 1 = 1", "12 / n / 2 = 2", "n / 2 = 1",
            "n / 2.0 = d", "-n = -3", "n - -1 = 4", "n -1 = 2", "d / 0 > 1");
        all(Verdict.NEITHER, "n / 0 = 1");
    }

    public void matchesStrings() throws Exception {
        all(Verdict.TRUE, "s = 'abc'", "s <> 'ABC'", "s IN ('x', 'abc')", "s NOT IN ('x')", "s LIKE 'a%'",
            "s LIKE '_b_'", "s LIKE '%abc%'", "s NOT LIKE 'b%'", "empty LIKE '%'", "odd LIKE '%\u6ce8'",
            "odd LIKE '%50!%!__' ESCAPE '!'");
        all(Verdict.FALSE, "s = 'ab'", "s IN ('ABC')", "s NOT IN ('abc')", "s LIKE 'ab'", "s LIKE 'abc_'",
            "s LIKE 'a.c'", "s LIKE '[a]bc'", "s LIKE 'a!_c' ESCAPE '!'", "empty LIKE '_'");
    }

    public void combinesConditions() throws Exception {
        all(Verdict.TRUE, "t", "NOT f", "t OR f AND f", "NOT f AND t", "t <> f", "t = (n > 2)", "t and not f",
            "x > 1 OR t", "N IS NULL", "x IS NULL", "empty IS NOT NULL");
        all(Verdict.FALSE, "f", "(t OR f) AND f", "x > 1 AND f", "n IS NULL", "x IS NOT NULL");
        all(Verdict.NEITHER, "x > 1 AND t", "x > 1 OR f");
    }

    public void seesSixHeaders() throws Exception {
        all(Verdict.TRUE, "JMSPriority = 6", "JMSType = 'order'", "JMSDeliveryMode = 'PERSISTENT'",
            "JMSCorrelationID IS NULL", "JMSMessageID = '" + sent.getJMSMessageID() + "'",
            "JMSTimestamp = " + sent.getJMSTimestamp(),
            "JMSDestination IS NULL", "JMSExpiration IS NULL", "JMSRedelivered IS NULL");
    }

    public void findsAMissingNumberUnknown() throws Exception {
        all(Verdict.NEITHER, "x = 1", "x <> 1", "x > 1", "x + 1 = 2", "x");
    }

    /** JMS would have all of these unknown. */
    public void decidesOtherTestsOfAMissingProperty() throws Exception {
        all(Verdict.TRUE, "x <> 'a'", "x <> TRUE", "x = y", "x NOT BETWEEN 1 AND 2");
        all(Verdict.FALSE, "x = 'a'", "x = TRUE", "x = FALSE", "x <> y", "x BETWEEN 1 AND 2", "n BETWEEN x AND 5",
            "x IN ('a')", "x NOT IN ('a')", "x LIKE '%'", "x NOT LIKE 'a'");
    }

    /** JMS would have the comparison false. In Open MQ it spoils the whole selector, unless it is never reached. */
    public void givesUpOnMixedTypes() throws Exception {
        all(Verdict.NEITHER, "s = 3", "s <> 3", "digits = 3", "digits > 2", "n = '3'", "n = digits", "t = 1", "t > f",
            "n IN ('3')", "n NOT IN ('3')", "n LIKE '3'", "s = 3 OR t", "s = 3 AND f", "n");
        all(Verdict.TRUE, "t OR s = 3", "t <> 'true'");
        all(Verdict.FALSE, "f AND s = 3", "t = 'true'");
    }

    public void refusesBadSyntax() throws Exception {
        all(Verdict.REFUSED, "n != 3", "n == 3", "n % 2 = 1", "n 3", "n = 3 AND", "(n = 3", "n = 3)", "n IS 3",
            "n BETWEEN 1", "s = 'abc", "s = \"abc\"", "a.b IS NULL", "n = 9223372036854775808");
    }

    public void refusesLiteralsOfTheWrongType() throws Exception {
        all(Verdict.REFUSED, "1", "'a'", "s > 'a'", "s BETWEEN 'a' AND 'b'", "n IN (3)", "s LIKE s");
        all(Verdict.REFUSED, "TRUE = 0", "FALSE AND 1 / 0 = 1", "'a' = 1", "1.5 <> 'a'", "n = 1 OR 'a' = 1", "n = 1 AND TRUE = 0", "(s = 'a') = 1",
            "(n IS NULL) = 1", "1 IN ('a')", "1 / 0 = 1");
        all(Verdict.NEITHER, "(n > 1) = 1", "n + 1 = 'a'");
        all(Verdict.FALSE, "TRUE IN ('a')");
    }

    private void all(Verdict expected, String... selectors) throws JMSException {
        Map<String, Verdict> wrong = new LinkedHashMap<>();
        for (String selector : selectors) wrong.put(selector, judge(selector));
        wrong.values().removeIf(expected::equals);
        check(wrong.isEmpty(), "expected " + expected + " but got " + wrong);
    }

    private Verdict judge(String selector) throws JMSException {
        try {
            if (!browse(name, selector).isEmpty()) return Verdict.TRUE;
        } catch (InvalidSelectorException e) {
            return Verdict.REFUSED;
        }
        return browse(name, "NOT (" + selector + ")").isEmpty() ? Verdict.NEITHER : Verdict.FALSE;
    }
}
