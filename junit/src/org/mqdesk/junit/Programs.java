package org.mqdesk.junit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One mqdesk-broker in a temporary folder, and mqdesk-cmd aimed at it. */
final class Programs {
    final String address;
    private final Path home;
    /** This JVM holds the other end of its standard input, so it stops however the JVM ends. */
    private final Process broker;

    Programs() throws IOException {
        home = Files.createTempDirectory("mqdesk-junit");
        Files.write(home.resolve("passfile"), "imq.imqcmd.password=admin\n".getBytes(UTF_8));
        broker = start(Arrays.asList("mqdesk-broker", "-port", "0", "-memory", "-until-eof", "-Dmqdesk.trace.size=64M",
            "-Dimq.message.expiration.interval=1"), home.resolve("broker.txt"));
        Runtime.getRuntime().addShutdownHook(new Thread(this::removeFolder));
        Matcher ready = Pattern.compile("@(.*)\" ready").matcher(String.valueOf(outputOf(broker).readLine()));
        if (!ready.find())
            throw new IOException("mqdesk-broker did not start: " + contentOf(home.resolve("broker.txt")));
        address = ready.group(1);
    }

    /** Returns the lines that it prints. Throws its complaint if it fails. */
    List<String> command(List<String> words) {
        List<String> line = new ArrayList<>(Arrays.asList("mqdesk-cmd", "-b", address, "-passfile",
            home.resolve("passfile").toString(), "-f", "--lang", "en"));
        line.addAll(words);
        try {
            Path errors = Files.createTempFile(home, "errors", ".txt");
            Process process = start(line, errors);
            process.getOutputStream().close();
            List<String> printed = outputOf(process).lines().collect(Collectors.toList());
            if (process.waitFor() != 0)
                throw new IllegalStateException("mqdesk-cmd " + String.join(" ", words) + ": " + contentOf(errors));
            Files.delete(errors);
            return printed;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    private Process start(List<String> words, Path errors) throws IOException {
        String folder = System.getProperty("mqdesk.bin", System.getenv("MQDESK_BIN"));
        List<String> line = new ArrayList<>(words);
        if (folder != null) line.set(0, new File(folder, words.get(0)).getPath());
        ProcessBuilder builder = new ProcessBuilder(line).redirectError(errors.toFile());
        builder.environment().put("MQDESK_HOME", home.toString());
        builder.environment().put("LC_ALL", "C.UTF-8");
        try {
            return builder.start();
        } catch (IOException e) {
            throw new IOException("Cannot run " + line.get(0) + ". Put mqdesk's programs on the PATH, or name their "
                + "folder in the system property mqdesk.bin or the variable MQDESK_BIN.", e);
        }
    }

    private static BufferedReader outputOf(Process process) {
        return new BufferedReader(new InputStreamReader(process.getInputStream(), UTF_8));
    }

    private static String contentOf(Path file) throws IOException {
        return new String(Files.readAllBytes(file), UTF_8).trim();
    }

    /** The broker itself runs until the JVM has ended, so that other shutdown hooks can still close their connections. */
    private void removeFolder() {
        try (Stream<Path> files = Files.walk(home)) {
            files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
        } catch (IOException e) {
            System.err.println("Cannot remove " + home + ": " + e);
        }
    }
}
