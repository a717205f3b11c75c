package org.tilewright.plugins;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * One jar in the user's plugins folder.
 *
 * @param id its bundle's name, or its file's if it cannot be read
 * @param fault why it does not work, or empty
 * @param ideOnly whether it needs the workbench, as far as a command can tell
 */
public record Plugin(String id, String version, String name, Path file, String fault, boolean ideOnly) {
    public boolean works() {
        return fault.isEmpty();
    }

    /** Whether this process runs this very jar. Others wait for the next start. */
    public boolean isLoaded() {
        return Installation.loaded(id)
                .filter(bundle -> isCopy(bundle.adapt(File.class).toPath()))
                .isPresent();
    }

    private boolean isCopy(Path running) {
        try {
            return Files.mismatch(running, file) < 0;
        } catch (IOException e) {
            return false;
        }
    }

    /** For a plugin that does not work. */
    public String complaint() {
        return "the plugin " + id + " does not work: " + fault;
    }
}
