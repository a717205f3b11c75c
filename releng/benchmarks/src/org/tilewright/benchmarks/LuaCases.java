package org.tilewright.benchmarks;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.openjdk.jmh.util.Statistics;

/** What the Lua editor works out, in short and long scripts. */
final class LuaCases {
    private static final int LINES = 10_000;
    private static final int KEYSTROKES = 12;

    private LuaCases() {}

    static List<Row> typing(Rig rig) throws Exception {
        Path folder = rig.fresh("");
        TypingBenchmark.writeScripts(folder);
        Function<String, Jmh> of = method -> new Jmh(TypingBenchmark.class, method).with("folder", folder);
        Jmh complete = of.apply("proposals");
        Jmh check = of.apply("problems");
        Statistics proposals = complete.with("lines", LINES).times();
        Statistics problems = check.with("lines", LINES).times();
        return List.of(
                Row.of(
                        "Read and check 500 scripts of 200 lines, the first time",
                        of.apply("checkAll").firstCall()),
                Row.of("Problems after a keystroke in 200 lines, median", check.median()),
                Row.of("Proposals after a keystroke in 10,000 lines, 95th percentile", proposals.getPercentile(95))
                        .under(30),
                Row.of("Problems after a keystroke in 10,000 lines, 95th percentile", problems.getPercentile(95))
                        .under(100),
                Row.of(
                                "Proposals in 100,000 lines, median",
                                complete.with("lines", 10 * LINES).medianOf(KEYSTROKES))
                        .within(10 * Row.SAME, "10,000 lines", proposals.getPercentile(50)),
                Row.of(
                                "Problems in 100,000 lines, median",
                                check.with("lines", 10 * LINES).medianOf(KEYSTROKES))
                        .within(10 * Row.SAME, "10,000 lines", problems.getPercentile(50)));
    }
}
