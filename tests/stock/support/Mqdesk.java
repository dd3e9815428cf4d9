import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.*;
import java.util.*;

/** Runs the mqdesk-cmd that MQDESK_CMD names against the broker under test. */
final class Mqdesk {
    /** Its data folder and working folder, for as long as this JVM runs. */
    static final Path HOME;

    static {
        try {
            HOME = Files.createTempDirectory("mqdesk");
            Files.writeString(HOME.resolve("passfile"), "imq.imqcmd.password=admin\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            try (var files = Files.walk(HOME)) {
                files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }));
    }

    /** It must succeed. Returns all that it printed, with --json. */
    static String run(String... words) throws Exception {
        List<String> command = new ArrayList<>(List.of(Objects.requireNonNull(System.getenv("MQDESK_CMD"), "set MQDESK_CMD")));
        command.addAll(List.of(words));
        command.addAll(List.of("-f", "--json", "-b", Scenario.address, "-passfile", "passfile"));
        ProcessBuilder builder = new ProcessBuilder(command).directory(HOME.toFile());
        builder.environment().put("MQDESK_HOME", HOME.toString());
        return outputOf(builder);
    }

    static String outputOf(ProcessBuilder builder) throws Exception {
        Process process = builder.redirectErrorStream(true).start();
        String printed = new String(process.getInputStream().readAllBytes(), "UTF-8");
        Scenario.check(process.waitFor() == 0, builder.command() + " failed: " + printed);
        return printed;
    }
}
