package org.tilewright.benchmarks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Times in milliseconds, in the order in which they were taken. */
record Samples(List<Double> millis) {
    /** How often a whole process is run. */
    static final int PROCESSES = 5;

    /** Takes one sample, given its number from 0. */
    interface Trial {
        double millis(int number) throws Exception;
    }

    /** Something to be timed from start to end. */
    interface Work {
        void run() throws Exception;
    }

    static Samples of(int count, Trial trial) throws Exception {
        List<Double> millis = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            millis.add(trial.millis(i));
        }
        return new Samples(millis);
    }

    static double time(Work work) throws Exception {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e6;
    }

    /** Of an even number, the greater of the middle two. */
    double median() {
        return millis.stream().sorted().toList().get(millis.size() / 2);
    }

    double worst() {
        return Collections.max(millis);
    }
}
