import java.io.*;
import java.net.*;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.TimeUnit;
import javax.jms.*;
import javax.jms.Queue;

/** One of the two brokers under measurement, on loopback and in a temporary folder. It never outlives this JVM. */
final class Contender implements AutoCloseable {
    /** What imqbrokerd gives its JVM, and a heap in which a million messages cause no pressure. */
    static final String DEFAULT_HEAP = "-Xmx192m", LARGE_HEAP = "-Xmx6g";

    final boolean isOurs;
    private final List<String> command = new ArrayList<>();
    private final Path folder = Files.createTempDirectory("mqdesk-bench");
    private final int port;
    private final List<Connection> connections = new ArrayList<>();
    private volatile Process process;
    private int queues;

    Contender(boolean isOurs, String heap, String... properties) throws IOException {
        this.isOurs = isOurs;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        String home = Bench.openMqHome;
        command.addAll(isOurs ? List.of(Bench.ourBroker)
            : List.of(javaTool("java"), "-Xms192m", heap, "-Xss256k", "-cp", home + "/lib/imqbroker.jar",
                "-Dimq.home=" + home, "-Dimq.varhome=" + folder, "-Dimq.etchome=" + home + "/etc",
                "-Dimq.libhome=" + home + "/lib", "com.sun.messaging.jmq.jmsserver.Broker", "-Dimq.hostname=127.0.0.1",
                // The JMX connector would listen on every interface. Each connection takes two threads.
                "-Dimq.jmx.connector.activelist=", "-Dimq.jms.max_threads=4000"));
        command.addAll(List.of("-port", "" + port, "-varhome", folder.toString()));
        for (String property : properties) command.add("-D" + property);
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    }

    /** Returns the first connection that the broker has let in. */
    Connection start() throws Exception {
        process = new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(output().toFile()).start();
        for (long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(5);; Thread.sleep(isOurs ? 1 : 10)) {
            try {
                // Cheaper than the client's own failure, which would take CPU time from the broker.
                new Socket("127.0.0.1", port).close();
                return connect();
            } catch (IOException | JMSException notYet) {
                if (!process.isAlive() || System.nanoTime() > deadline)
                    throw new IOException("The broker did not start: " + Files.readString(output()), notYet);
            }
        }
    }

    void stop() throws Exception {
        disconnect();
        process.destroy();
        process.waitFor();
    }

    /** `settings` are names and values of the connection factory, in turn. */
    Connection connect(String... settings) throws JMSException {
        com.sun.messaging.ConnectionFactory factory = new com.sun.messaging.ConnectionFactory();
        factory.setProperty("imqAddressList", "mq://127.0.0.1:" + port);
        for (int i = 0; i < settings.length; i += 2) factory.setProperty(settings[i], settings[i + 1]);
        Connection connection = factory.createConnection();
        connection.start();
        connections.add(connection);
        return connection;
    }

    Session session(String... settings) throws JMSException {
        return connect(settings).createSession(false, Session.DUPS_OK_ACKNOWLEDGE);
    }

    void disconnect() throws JMSException {
        for (Connection connection : connections) connection.close();
        connections.clear();
    }

    Queue createQueue(String options) throws Exception {
        String name = "bench" + ++queues;
        administer(("create dst -t q -n " + name + " " + options).trim());
        return new com.sun.messaging.Queue(name);
    }

    void administer(String words) throws Exception {
        Imqcmd.Outcome outcome = Imqcmd.inProcess("127.0.0.1:" + port, words + " -rtm 300");
        Scenario.check(outcome.status() == 0, outcome.text());
    }

    double cpuSeconds() { return process.info().totalCpuDuration().orElseThrow().toNanos() / 1e9; }

    double residentMiB() throws IOException { return memoryMiB("VmRSS"); }

    /** Without the pages of programs and libraries, which other processes share and the system can drop. */
    double privateMiB() throws IOException { return memoryMiB("RssAnon"); }

    private double memoryMiB(String field) throws IOException {
        String status = Files.readString(Paths.get("/proc", "" + process.pid(), "status"));
        return Long.parseLong(status.replaceAll("(?s).*" + field + ":\\s*(\\d+).*", "$1")) / 1024.0;
    }

    /** So that the garbage which a large heap tolerates does not count against Open MQ. */
    void collectGarbage() throws Exception {
        if (isOurs) return;
        new ProcessBuilder(javaTool("jcmd"), "" + process.pid(), "GC.run")
            .redirectOutput(ProcessBuilder.Redirect.DISCARD).start().waitFor();
        Thread.sleep(1000); // The collector returns memory in the background.
    }

    @Override public synchronized void close() {
        if (process != null) process.destroyForcibly().onExit().join();
        if (!Files.exists(folder)) return;
        try (var files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Path output() { return folder.resolve("output"); }

    private static String javaTool(String name) { return System.getProperty("java.home") + "/bin/" + name; }
}
