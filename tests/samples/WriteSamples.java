import java.io.*;
import java.math.*;
import java.time.*;
import java.util.*;
import java.util.concurrent.*;

/** Writes the .ser files beside it with a real JDK. Run it in this folder: java WriteSamples.java */
public class WriteSamples {
    enum Status { OPEN, PAID }

    record Line(String sku, int quantity) implements Serializable {}

    static class Order implements Serializable {
        private static final long serialVersionUID = 1;
        long id = 9007199254740993L;
        String customer = "山田 太郎";
        Status status = Status.PAID;
        BigDecimal total = new BigDecimal("1234.50");
        LocalDate due = LocalDate.of(2024, 2, 29);
        List<Line> lines = new ArrayList<>(List.of(new Line("A-1", 2)));
        Line largest = lines.get(0);
        Order self = this;
    }

    static class Tags extends ArrayList<String> {
        private static final long serialVersionUID = 1;
        String owner = "sales";
    }

    public static void main(String[] arguments) throws IOException {
        write("order.ser", new Order());
        write("jdk.ser", jdkValues());
    }

    /** Pairs of a name and a value. */
    static Object[] jdkValues() {
        List<String> ab = List.of("a", "b");
        Map<String, Integer> one = Map.of("k", 1);
        Instant instant = Instant.parse("2024-02-29T12:34:56.789Z");
        GregorianCalendar calendar = new GregorianCalendar(TimeZone.getTimeZone("Asia/Tokyo"));
        calendar.setTimeInMillis(instant.toEpochMilli());
        Tags tags = new Tags();
        tags.add("a");
        return new Object[] {
            "ArrayList", new ArrayList<>(ab),
            "LinkedList", new LinkedList<>(ab),
            "ArrayDeque", new ArrayDeque<>(ab),
            "Vector", new Vector<>(ab),
            "LinkedHashSet", new LinkedHashSet<>(ab),
            "TreeSet", new TreeSet<>(ab),
            "PriorityQueue", new PriorityQueue<>(ab),
            "CopyOnWriteArraySet", new CopyOnWriteArraySet<>(ab),
            "ConcurrentLinkedQueue", new ConcurrentLinkedQueue<>(ab),
            "LinkedBlockingQueue", new LinkedBlockingQueue<>(ab),
            "List.of", ab,
            "Arrays.asList", Arrays.asList("a", "b"),
            "unmodifiableList", Collections.unmodifiableList(new ArrayList<>(ab)),
            "synchronizedSet", Collections.synchronizedSet(new TreeSet<>(ab)),
            "emptyList", Collections.emptyList(),
            "LinkedHashMap", new LinkedHashMap<>(one),
            "TreeMap", new TreeMap<>(one),
            "Hashtable", new Hashtable<>(one),
            "ConcurrentHashMap", new ConcurrentHashMap<>(one),
            "Map.of", one,
            "singletonMap", Collections.singletonMap("k", 1),
            "unmodifiableMap", Collections.unmodifiableMap(new HashMap<>(one)),
            "EnumMap", new EnumMap<>(Map.of(Status.OPEN, 1)),
            "EnumSet", EnumSet.of(Status.PAID),
            "object as key", new HashMap<>(Map.of(new Line("A-1", 2), 3)),
            "subclass of a list", tags,
            "int[][]", new int[][] {{7}},
            "char[]", new char[] {'h', 'i'},
            "Class", String.class,
            "UUID", UUID.fromString("123e4567-e89b-12d3-a456-426614174000"),
            "BigInteger", new BigInteger("-1000000000000000000000000000001"),
            "BigInteger zero", BigInteger.ZERO,
            "BigDecimal below one", new BigDecimal("-0.0050"),
            "BigDecimal with exponent", new BigDecimal("12E+3"),
            "Date", Date.from(instant),
            "Date before 1970", new Date(-1),
            "sql.Date", new java.sql.Date(1709164800000L),
            "Timestamp", java.sql.Timestamp.from(instant.plusNanos(1)),
            "Calendar", calendar,
            "Instant", instant,
            "Duration", Duration.ofMillis(-1500),
            "Period", Period.of(1, 2, 3),
            "LocalTime on the hour", LocalTime.of(9, 0),
            "LocalDateTime", LocalDateTime.of(2024, 2, 29, 0, 5, 6),
            "ZonedDateTime", instant.atZone(ZoneId.of("Asia/Tokyo")),
            "OffsetDateTime", instant.atOffset(ZoneOffset.of("-03:30")),
            "OffsetTime", OffsetTime.of(1, 2, 0, 0, ZoneOffset.UTC),
            "YearMonth", YearMonth.of(2024, 2),
            "MonthDay", MonthDay.of(2, 29),
        };
    }

    static void write(String file, Object value) throws IOException {
        try (ObjectOutputStream out = new ObjectOutputStream(new FileOutputStream(file))) {
            out.writeObject(value);
        }
    }
}
