import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.Principal;
import java.util.Map;
import javax.security.auth.Subject;
import javax.security.auth.callback.Callback;
import javax.security.auth.callback.CallbackHandler;
import javax.security.auth.callback.NameCallback;
import javax.security.auth.callback.PasswordCallback;
import javax.security.auth.callback.UnsupportedCallbackException;
import javax.security.auth.login.FailedLoginException;
import javax.security.auth.login.LoginException;
import javax.security.auth.spi.LoginModule;

/**
 * A user directory in which each password is the user's name, and each user has a group of that name. It fails with
 * the text of the file `outage` while its folder has one, and notes each failure in the file `failures`.
 */
public class Directory implements LoginModule {
    public record User(String getName) implements Principal {}
    public record Group(String getName) implements Principal {}

    private final NameCallback name = new NameCallback("name");
    private Subject subject;
    private CallbackHandler handler;
    private Path folder;

    @Override public void initialize(Subject subject, CallbackHandler handler, Map<String, ?> state, Map<String, ?> options) {
        this.subject = subject;
        this.handler = handler;
        folder = Path.of((String) options.get("folder"));
    }

    @Override public boolean login() throws LoginException {
        PasswordCallback password = new PasswordCallback("password", false);
        try {
            handler.handle(new Callback[] {name, password});
            Path outage = folder.resolve("outage");
            boolean isDown = Files.exists(outage);
            if (!isDown && name.getName().equals(new String(password.getPassword())))
                return true;
            // The words of the JDK's LdapLoginModule.
            String reason = isDown ? Files.readString(outage) : "Cannot bind to LDAP server";
            Files.writeString(folder.resolve("failures"), name.getName() + "\n", StandardOpenOption.CREATE,
                StandardOpenOption.APPEND);
            throw new FailedLoginException(reason);
        } catch (IOException | UnsupportedCallbackException e) {
            throw new LoginException(e.toString());
        }
    }

    @Override public boolean commit() {
        subject.getPrincipals().add(new User(name.getName()));
        subject.getPrincipals().add(new Group(name.getName()));
        return true;
    }

    @Override public boolean abort() { return true; }

    @Override public boolean logout() { return true; }
}
