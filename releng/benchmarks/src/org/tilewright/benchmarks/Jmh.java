package org.tilewright.benchmarks;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.Statistics;

/**
 * One JMH benchmark with its parameters. Each measurement has a new process with this one's options. Times are in
 * milliseconds.
 */
record Jmh(Class<?> type, String method, Map<String, Object> parameters) {
    private static final TimeValue SPAN = TimeValue.milliseconds(400);
    private static final int WARM_UPS = 2;
    private static final int ITERATIONS = 3;
    private static final int FIRST_CALLS = 3;

    Jmh(Class<?> type, String method) {
        this(type, method, Map.of());
    }

    /** Sets the {@code @Param} field of a name. */
    Jmh with(String name, Object value) {
        Map<String, Object> more = new HashMap<>(parameters);
        more.put(name, value);
        return new Jmh(type, method, more);
    }

    /** For a benchmark that works on one layer of a scene. */
    Jmh on(Path scene, String layer) {
        return with("scene", scene).with("layer", layer);
    }

    /** Of single calls, once the code is warm. */
    Statistics times() throws RunnerException {
        return run(options()
                .mode(Mode.SampleTime)
                .forks(1)
                .warmupIterations(WARM_UPS)
                .warmupTime(SPAN)
                .measurementIterations(ITERATIONS)
                .measurementTime(SPAN));
    }

    double median() throws RunnerException {
        return times().getPercentile(50);
    }

    /** The median of some calls, where each is too long for {@link #times} to fit many in. */
    double medianOf(int calls) throws RunnerException {
        return singly(1, calls / 4, calls);
    }

    /** The median of the first calls in some processes. */
    double firstCall() throws RunnerException {
        return singly(FIRST_CALLS, 0, 1);
    }

    private double singly(int forks, int warmUps, int calls) throws RunnerException {
        return run(options()
                        .mode(Mode.SingleShotTime)
                        .forks(forks)
                        .warmupIterations(warmUps)
                        .measurementIterations(calls))
                .getPercentile(50);
    }

    private ChainedOptionsBuilder options() {
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include(Pattern.quote(type.getName() + "." + method) + "$")
                .timeUnit(TimeUnit.MILLISECONDS)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        parameters.forEach((name, value) -> options.param(name, value.toString()));
        return options;
    }

    private static Statistics run(ChainedOptionsBuilder options) throws RunnerException {
        return new Runner(options.build()).runSingle().getPrimaryResult().getStatistics();
    }

    /** Stops a benchmark whose time would mean nothing. */
    static void require(boolean worked) {
        if (!worked) {
            throw new IllegalStateException("the case found nothing to do");
        }
    }
}
