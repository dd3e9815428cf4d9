import java.nio.file.*;
import java.util.*;
import javax.jms.*;
import javax.jms.Queue;
import javax.naming.InitialContext;

/** The object store that the mqdesk-cmd in MQDESK_CMD writes. Runs only when named. */
public class Jndi extends Scenario {
    public void looksUpAFactoryAndAQueue() throws Exception {
        createQueue("");
        imqcmd("create dst -t t -n " + name + "$topic");
        Path folder = Mqdesk.HOME.resolve(name);
        Files.createDirectories(folder);
        List<String> store = List.of("-j", "java.naming.factory.initial=com.sun.jndi.fscontext.RefFSContextFactory", "-j",
            "java.naming.provider.url=" + folder.toUri(), "-f");
        imqobjmgr(store, "add", "-t", "cf", "-l", "ConnectionFactory", "-o", "imqAddressList=mq://old.invalid:7676");
        imqobjmgr(store, "add", "-t", "q", "-l", "of mine", "-o", "imqDestinationName=" + name);
        Mqdesk.run("export", "jndi", "--file", folder.toString());

        var environment = new Hashtable<>(Map.of("java.naming.factory.initial", "com.sun.jndi.fscontext.RefFSContextFactory",
            "java.naming.provider.url", folder.toUri().toString()));
        InitialContext jndi = new InitialContext(environment);
        Connection found = closedAfterwards(((ConnectionFactory) jndi.lookup("ConnectionFactory")).createConnection());
        for (String each : List.of(name, "of mine"))
            send(found.createSession(false, Session.AUTO_ACKNOWLEDGE), (Queue) jndi.lookup(each), 4, 0, "found");
        holds(name, "found,found");
        equal(name + "$topic", ((Topic) jndi.lookup(name + "$topic")).getTopicName());
        closedAfterwards(((XAConnectionFactory) jndi.lookup("XAConnectionFactory")).createXAConnection());
        String listed = imqobjmgr(store, "list").replaceAll(" +", " ");
        contains(listed, "\nConnectionFactory com.sun.messaging.ConnectionFactory");
        contains(listed, "\n" + name + " com.sun.messaging.Queue");
    }

    private static String imqobjmgr(List<String> store, String... words) throws Exception {
        List<String> line = new ArrayList<>(List.of(System.getProperty("java.home") + "/bin/java", "-XX:TieredStopAtLevel=1", "-cp",
            System.getProperty("java.class.path"), "com.sun.messaging.jmq.admin.apps.objmgr.ObjMgr"));
        line.addAll(List.of(words));
        line.addAll(store);
        return Mqdesk.outputOf(new ProcessBuilder(line));
    }
}
