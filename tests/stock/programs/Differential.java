import java.util.*;
import java.util.concurrent.*;

/** Arguments: FIRST_SEED COUNT REFERENCE_ADDRESS CANDIDATE_ADDRESS. Each seed is one script, and passes or fails. */
public class Differential {
    static final int STEPS = 100, STEP_LIMIT_S = 30;
    /** A real broker can answer a request before it has finished acting on it. */
    static final long SETTLING_MS = 2000;

    public static void main(String[] args) {
        Scenario.silenceClient();
        long first = Long.parseLong(args[0]);
        int passed = 0, failed = 0;
        for (long seed = first; seed < first + Long.parseLong(args[1]); seed++) {
            List<String> history = new ArrayList<>();
            try (Player reference = new Player(args[2], seed); Player candidate = new Player(args[3], seed)) {
                Script script = new Script(seed);
                for (int i = 0; i < STEPS; i++) compare(script.next(), reference, candidate, history);
                passed++;
                System.out.println("ok   seed " + seed);
            } catch (Exception | AssertionError e) {
                failed++;
                System.out.println("FAIL seed " + seed + " at step " + history.size() + ", the last of:");
                history.subList(Math.max(0, history.size() - 12), history.size()).forEach(System.out::println);
                System.out.println(e instanceof AssertionError ? e.getMessage() : e);
            }
        }
        System.out.println(passed + " passed, " + failed + " failed");
        System.exit(failed == 0 && passed > 0 ? 0 : 1);
    }

    private static void compare(Script.Step step, Player reference, Player candidate, List<String> history)
            throws Exception {
        history.add("       " + step);
        // At once, so that both wait for their expiry sweeps together.
        Future<String> expected = start(() -> reference.play(step)), actual = start(() -> candidate.play(step));
        same("outcome", expected.get(STEP_LIMIT_S, TimeUnit.SECONDS), actual.get(STEP_LIMIT_S, TimeUnit.SECONDS));

        long deadline = System.currentTimeMillis() + SETTLING_MS;
        Map<String, String> wanted, found;
        do {
            wanted = start(reference::contents).get(STEP_LIMIT_S, TimeUnit.SECONDS);
            found = start(candidate::contents).get(STEP_LIMIT_S, TimeUnit.SECONDS);
        } while (!wanted.equals(found) && System.currentTimeMillis() < deadline);
        for (String place : wanted.keySet()) same(place, wanted.get(place), found.get(place));
    }

    private static <T> Future<T> start(Callable<T> work) {
        FutureTask<T> task = new FutureTask<>(work);
        new Thread(task).start();
        return task;
    }

    private static void same(String what, String reference, String candidate) {
        Scenario.check(reference.equals(candidate),
            "     " + what + " differs\n       reference: " + reference + "\n       candidate: " + candidate);
    }
}
