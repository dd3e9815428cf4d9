import com.sun.messaging.jmq.admin.apps.broker.*;
import java.io.*;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;

/** The stock imqcmd, logged in as admin. Both ways to run it give its status and output. */
final class Imqcmd {
    record Outcome(int status, String exact) {
        /** With blanks collapsed. */
        String text() { return "\n" + exact.replaceAll("[ \t]+", " ").replaceAll(" ?\n ?", "\n"); }
    }

    private static final Path PASSFILE = writePassfile();

    static Outcome asProcess(String address, String words) throws Exception {
        return asProcess(address, words, System.getProperty("java.home") + "/bin/java",
            "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Duser.language=en",
            "-cp", System.getProperty("java.class.path"), BrokerCmd.class.getName());
    }

    /** Gives the same arguments to any program. */
    static Outcome asProcess(String address, String words, String... program) throws Exception {
        List<String> command = new ArrayList<>(List.of(program));
        command.addAll(arguments(address, words));
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroyForcibly));
        String text = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Outcome(process.waitFor(), text);
    }

    /**
     * The same code without the start of a JVM. Not for refusals or metrics: there imqcmd relies on its exit to
     * close its connection, and a real broker admits only five administrators at once.
     */
    static synchronized Outcome inProcess(String address, String words) throws Exception {
        PrintStream out = System.out, err = System.err;
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        PrintStream capture = new PrintStream(text, true, StandardCharsets.UTF_8);
        System.setOut(capture);
        System.setErr(capture);
        try {
            String[] arguments = arguments(address, words).toArray(String[]::new);
            BrokerCmdProperties command = BrokerCmdOptionParser.parseArgs(arguments);
            // Private in 4.5.
            Method checkOptions = BrokerCmd.class.getDeclaredMethod("checkOptions", BrokerCmdProperties.class);
            checkOptions.setAccessible(true);
            checkOptions.invoke(null, command);
            int status = new CmdRunner(command).runCommands();
            return new Outcome(status, text.toString(StandardCharsets.UTF_8));
        } finally {
            System.setOut(out);
            System.setErr(err);
        }
    }

    private static List<String> arguments(String address, String words) {
        List<String> all = new ArrayList<>(List.of(words.split(" ")));
        all.addAll(List.of("-f", "-rtr", "0", "-b", address, "-u", "admin", "-passfile", PASSFILE.toString()));
        return all;
    }

    private static Path writePassfile() {
        try {
            Path file = Files.createTempFile("passfile", "");
            file.toFile().deleteOnExit();
            return Files.writeString(file, "imq.imqcmd.password=admin\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
