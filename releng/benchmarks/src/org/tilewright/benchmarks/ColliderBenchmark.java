package org.tilewright.benchmarks;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;
import org.tilewright.assets.Assets;
import org.tilewright.model.Tilemap;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.values.ProblemException;

/** Finds all the colliders of a layer. */
public class ColliderBenchmark extends LayerBenchmark {
    private ProjectFiles files;
    private Tilemap tiles;

    @Setup
    public void read() throws ProblemException {
        OpenScene open = open();
        files = open.assets().files();
        tiles = open.layer(layer);
    }

    @Benchmark
    public void all() {
        // New assets have no colliders yet.
        Jmh.require(!new Assets(files).colliders(tiles).all().isEmpty());
    }
}
