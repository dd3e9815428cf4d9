import java.io.*;
import java.util.*;
import java.util.concurrent.*;

/** A broker that can be started and killed again and again, and never outlives this JVM. */
final class BrokerProcess {
    static final int KEPT_LINES = 20, STARTUP_LIMIT_S = 40;

    private final List<String> command;
    private final Deque<String> lastLines = new ConcurrentLinkedDeque<>();
    private volatile Process process;
    private CompletableFuture<Boolean> ready;

    BrokerProcess(List<String> command) {
        this.command = command;
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            if (process != null) process.destroyForcibly().onExit().join();
        }));
    }

    void start() throws IOException {
        process = new ProcessBuilder(command).redirectErrorStream(true).start();
        BufferedReader output = process.inputReader();
        CompletableFuture<Boolean> thisStart = ready = new CompletableFuture<>();
        Scenario.inBackground(() -> {
            try (output) {
                for (String line; (line = output.readLine()) != null;) {
                    lastLines.add(line);
                    if (lastLines.size() > KEPT_LINES) lastLines.remove();
                    if (line.endsWith("\" ready.")) thisStart.complete(true);
                }
            } finally {
                thisStart.complete(false);
            }
        });
    }

    void awaitReady() throws Exception {
        Scenario.check(ready.get(STARTUP_LIMIT_S, TimeUnit.SECONDS), "the broker ended instead of starting");
    }

    void kill() throws InterruptedException {
        int status = process.destroyForcibly().waitFor();
        Scenario.check(status == 128 + 9, "the broker had already ended, with status " + status);
    }

    String lastOutput() { return String.join("\n", lastLines); }
}
