import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.*;
import java.util.concurrent.*;

/** Runs checks one after another. Arguments: HOST:PORT, then Class or Class.method for each thing to run. */
public class Runner {
    static final List<String> DEFAULT_SET = List.of("DeadMessages", "Messaging", "Acknowledging", "Administration",
        "Consumers", "DeadMessageLog", "Expiry", "Limits", "MessageOverrides", "MetricsTopics", "Selectors",
        "TemporaryDestinations", "Topics", "XaTransactions");
    static final List<String> NEED_JMS_2 = List.of("MessagingTwo", "FailedDelivery", "SharedSubscriptions");
    static final long TIME_LIMIT_S = 60;

    /** Kept because Imqcmd redirects System.out, and a check that hangs there never puts it back. */
    private static final PrintStream OUT = System.out;
    private static int passed, failed;

    public static void main(String[] args) throws Exception {
        Scenario.address = args[0];
        Scenario.silenceClient();
        List<String> wanted = args.length > 1 ? Arrays.asList(args).subList(1, args.length) : defaultSet();
        for (String each : wanted) {
            List<Method> checks = find(each);
            if (checks.isEmpty()) fail(each, "there is no such check for this client");
            for (Method check : checks) run(check);
        }
        OUT.println(passed + " passed, " + failed + " failed");
        System.exit(failed == 0 && passed > 0 ? 0 : 1);
    }

    private static List<String> defaultSet() {
        List<String> names = new ArrayList<>(DEFAULT_SET);
        if (find(NEED_JMS_2.get(0)).isEmpty()) OUT.println("left out, as this client lacks JMS 2.0: " + NEED_JMS_2);
        else names.addAll(NEED_JMS_2);
        return names;
    }

    private static List<Method> find(String wanted) {
        String[] parts = wanted.split("\\.");
        try {
            return Arrays.stream(Class.forName(parts[0]).getDeclaredMethods())
                .filter(m -> Modifier.isPublic(m.getModifiers()) && (parts.length == 1 || m.getName().equals(parts[1])))
                .sorted(Comparator.comparing(Method::getName))
                .toList();
        } catch (ClassNotFoundException e) {
            return List.of();
        }
    }

    private static void run(Method check) throws Exception {
        Class<?> type = check.getDeclaringClass();
        String label = type.getName() + "." + check.getName();
        Scenario scenario = (Scenario) type.getDeclaredConstructor().newInstance();
        try {
            Scenario.inBackground(() -> scenario.run(check)).get(TIME_LIMIT_S, TimeUnit.SECONDS);
            passed++;
            OUT.println("ok   " + label);
        } catch (ExecutionException | TimeoutException e) {
            Throwable cause = e;
            while (cause instanceof ExecutionException || cause instanceof InvocationTargetException)
                cause = cause.getCause();
            fail(label, cause + lineIn(type, cause));
        }
    }

    private static String lineIn(Class<?> type, Throwable failure) {
        return Arrays.stream(failure.getStackTrace())
            .filter(frame -> frame.getClassName().equals(type.getName()))
            .map(frame -> " (" + frame.getFileName() + ":" + frame.getLineNumber() + ")")
            .findFirst().orElse("");
    }

    private static void fail(String label, String why) {
        failed++;
        OUT.println("FAIL " + label + ": " + why);
    }
}
