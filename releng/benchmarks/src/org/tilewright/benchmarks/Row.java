package org.tilewright.benchmarks;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.OptionalDouble;

/**
 * One line of the table. Times are in milliseconds, and sizes in megabytes.
 *
 * @param versus what the amount is compared with, if anything
 * @param verdict the target and whether it was met, or nothing
 */
record Row(String name, double amount, boolean size, String versus, String ratio, String verdict) {
    static final String HEADER =
            "| Case | Tilewright | Compared with | Ratio | Target |\n| --- | --: | --- | --- | --- |";

    /** Two cases cost the same if one takes no more than this many times as long as the other. */
    static final double SAME = 1.25;

    static Row of(String name, double millis) {
        return new Row(name, millis, false, "", "", "");
    }

    static Row ofMegabytes(String name, double megabytes) {
        return new Row(name, megabytes, true, "", "", "");
    }

    /** Sets a peer's time beside ours, if the peer was run. */
    Row beside(String peer, OptionalDouble theirs) {
        return theirs.isEmpty()
                ? this
                : new Row(
                        name,
                        amount,
                        size,
                        peer + " " + time(theirs.getAsDouble()),
                        times(theirs.getAsDouble() / amount) + " as fast",
                        verdict);
    }

    /** The same, with the target of being some times as fast. */
    Row beating(String peer, OptionalDouble theirs, int factor) {
        return theirs.isEmpty()
                ? this
                : beside(peer, theirs).judged(factor + "x", theirs.getAsDouble() >= factor * amount);
    }

    /** Has the target of taking no more than some times as long, or as much room, as another case. */
    Row within(double factor, String other, double base) {
        return new Row(
                        name,
                        amount,
                        size,
                        other + " " + figure(base),
                        times(amount / base) + (size ? " as large" : " as long"),
                        "")
                .judged("at most " + factor + "x", amount <= factor * base);
    }

    Row under(double limit) {
        return judged("under " + time(limit), amount < limit);
    }

    private Row judged(String target, boolean met) {
        return new Row(name, amount, size, versus, ratio, target + (met ? ": met" : ": **missed**"));
    }

    String format() {
        return "| " + String.join(" | ", name, figure(amount), versus, ratio, verdict) + " |";
    }

    private String figure(double value) {
        return size ? rounded(value, 3) + " MB" : time(value);
    }

    private static String time(double millis) {
        return millis >= 1000 ? rounded(millis / 1000, 3) + " s" : rounded(millis, millis >= 100 ? 3 : 2) + " ms";
    }

    private static String times(double ratio) {
        return rounded(ratio, ratio >= 100 ? 3 : 2) + "x";
    }

    private static String rounded(double value, int digits) {
        return new BigDecimal(value).round(new MathContext(digits)).toPlainString();
    }
}
