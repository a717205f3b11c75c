package org.tilewright.benchmarks;

import java.nio.file.Path;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.tilewright.model.values.ProblemException;

/** A benchmark on one layer of a scene, which {@link Jmh#on} names. */
@State(Scope.Benchmark)
public abstract class LayerBenchmark {
    @Param("")
    public String scene;

    @Param("")
    public String layer;

    OpenScene open() throws ProblemException {
        return OpenScene.of(Path.of(scene));
    }
}
