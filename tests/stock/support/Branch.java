import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import javax.transaction.xa.*;

/** An XA branch, known by its global id. */
record Branch(String name) implements Xid {
    @Override public int getFormatId() { return 1; }
    @Override public byte[] getGlobalTransactionId() { return name.getBytes(StandardCharsets.UTF_8); }
    @Override public byte[] getBranchQualifier() { return new byte[] {1}; }

    boolean isInDoubt(XAResource resource) throws XAException {
        return Arrays.stream(resource.recover(XAResource.TMSTARTRSCAN))
            .anyMatch(xid -> Arrays.equals(getGlobalTransactionId(), xid.getGlobalTransactionId()));
    }
}
