import java.util.*;

/** One line of the table: the same quantity, measured on both brokers. */
final class Figure {
    private static final List<Figure> ALL = new ArrayList<>();

    private final String name;
    private final boolean moreIsBetter;
    private final double target;
    private final List<Double> ours = new ArrayList<>(), theirs = new ArrayList<>();

    /** `target` is how many times better than Open MQ mqdesk should be; 0 for none. */
    private Figure(String name, boolean moreIsBetter, double target) {
        this.name = name;
        this.moreIsBetter = moreIsBetter;
        this.target = target;
        ALL.add(this);
    }

    static Figure rate(String name, double target) { return new Figure(name, true, target); }

    static Figure cost(String name, double target) { return new Figure(name, false, target); }

    void add(Contender broker, double value) {
        (broker.isOurs ? ours : theirs).add(value);
        System.err.println(name + (broker.isOurs ? ", mqdesk: " : ", Open MQ: ") + rounded(value));
    }

    static void printAll() {
        if (ALL.isEmpty()) return;
        System.out.println("| Work | mqdesk | Open MQ | Times better | Target |\n|---|--:|--:|--:|---|");
        for (Figure figure : ALL) System.out.println(figure.line());
        System.out.println();
    }

    private String line() {
        if (theirs.isEmpty()) return "| " + name + " | " + summary(ours) + " | not run | | |";
        double ratio = moreIsBetter ? median(ours) / median(theirs) : median(theirs) / median(ours);
        String verdict = target == 0 ? "" : new java.text.DecimalFormat("0.#").format(target) + (ratio >= target ? "×: met" : "×: **missed**");
        return String.join(" | ", "| " + name, summary(ours), summary(theirs), rounded(ratio), verdict) + " |";
    }

    static String summary(List<Double> values) {
        return rounded(median(values)) + (values.size() == 1 ? ""
            : " (" + rounded(Collections.min(values)) + "–" + rounded(Collections.max(values)) + ")");
    }

    static double median(List<Double> values) {
        List<Double> sorted = values.stream().sorted().toList();
        return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
    }

    private static String rounded(double value) {
        return String.format(Locale.ROOT, value < 10 ? "%.2f" : value < 100 ? "%.1f" : "%,.0f", value);
    }
}
