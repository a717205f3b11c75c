package org.tilewright.ide;

import java.nio.file.Path;

/** The folders that the launcher names. */
final class Folders {
    private Folders() {}

    /** All per-user state. */
    static Path home() {
        return Path.of(System.getProperty("tilewright.home"));
    }

    static Path install() {
        return Path.of(System.getProperty("tilewright.install"));
    }
}
