package org.tilewright.runtime;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a {@link Playground}. */
abstract class PlaygroundTest {
    @TempDir
    Path folder;

    Playground play;

    @BeforeEach
    void makeTheProject() throws IOException {
        play = new Playground(folder.resolve("my gäme"));
    }
}
