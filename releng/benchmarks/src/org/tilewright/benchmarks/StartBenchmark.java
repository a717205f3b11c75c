package org.tilewright.benchmarks;

import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Setup;
import org.tilewright.model.values.ProblemException;

/** From a scene that has been read to the end of its first tick, with one more body in it. */
public class StartBenchmark extends LayerBenchmark {
    private OpenScene open;

    @Setup(Level.Invocation)
    public void read() throws IOException {
        open = open();
        GameCases.addWalkers(open, layer, 1);
    }

    @Benchmark
    public void firstTick() throws ProblemException {
        open.play().tick();
    }
}
