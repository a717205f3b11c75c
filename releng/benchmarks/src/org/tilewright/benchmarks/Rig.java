package org.tilewright.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.tilewright.model.files.ProjectFiles;

/** What the cases work with: the product, maps, the peers, and a scratch folder that lasts for one run. */
final class Rig implements AutoCloseable {
    private final Path checkout;
    private final Path product;
    private final Path scratch = Files.createTempDirectory("tilewright-bench");
    private final Peers peers;
    private final GeneratedMaps generated;
    private int folders;
    private boolean launched;

    Rig(Path checkout, Path product, Optional<Path> harness) throws IOException {
        this.checkout = checkout;
        this.product = product;
        peers = new Peers(harness, checkout.resolve(".tools/benchmarks/peer-maps"));
        generated = new GeneratedMaps(Files.createDirectory(scratch.resolve("maps")));
    }

    Peers peers() {
        return peers;
    }

    GeneratedMaps generated() {
        return generated;
    }

    /** A square map of three layers: the peers' if they are run, and else one like it. */
    Path map(int size) throws IOException, InterruptedException {
        Optional<Path> shared = peers.map(size);
        return shared.isPresent() ? shared.get() : generated.cave(size);
    }

    /** A name that nothing has yet. */
    Path fresh(String suffix) {
        return scratch.resolve("case" + ++folders + suffix);
    }

    ProcessBuilder tilewright(Object... arguments) {
        return command(product.resolve("tilewright"), arguments);
    }

    BareWorkbench bareWorkbench() throws IOException {
        return new BareWorkbench(product, fresh(""));
    }

    /** The checkout's {@code ./run}. */
    ProcessBuilder run(Object... arguments) {
        return command(checkout.resolve("run"), arguments);
    }

    private ProcessBuilder command(Path program, Object... arguments) {
        ProcessBuilder builder = Processes.of(
                Stream.concat(Stream.of(program), Stream.of(arguments)).toArray());
        builder.environment().put("TILEWRIGHT_HOME", scratch.resolve("home").toString());
        builder.environment().put("TILEWRIGHT_JAVA_HOME", System.getProperty("java.home"));
        return builder;
    }

    /** Imports a map into a new project, and returns its scene. */
    Path sceneOf(Path map) throws IOException, InterruptedException {
        return importInto(fresh(""), map);
    }

    /** Imports a map as a scene beside another, under a name that no other file of the project has a part of. */
    Path addScene(Path other, Path map, String name) throws IOException, InterruptedException {
        return Files.move(importInto(ProjectFiles.around(other).folder(), map), other.resolveSibling(name + ".scene"));
    }

    private Path importInto(Path project, Path map) throws IOException, InterruptedException {
        return Path.of(
                Processes.run(tilewright("import", map, "--into", project)).getFirst());
    }

    /** Starts the IDE on a scene. It has been started and closed before, so that its caches are as users have them. */
    Ide launch(Path scene) throws Exception {
        if (!launched) {
            launched = true;
            launch(sceneOf(map(256))).close();
        }
        return new Ide(tilewright(scene));
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> files = Files.walk(scratch)) {
            for (Path file : files.toList().reversed()) {
                Files.delete(file);
            }
        }
    }
}
