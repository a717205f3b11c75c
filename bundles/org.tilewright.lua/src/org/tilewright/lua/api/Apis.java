package org.tilewright.lua.api;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.RegistryFactory;

/** Finds the declarations of all that scripts can name. */
public final class Apis {
    private static final String POINT = "org.tilewright.lua.api";

    private Apis() {}

    /** What the engine and the plugins declare. A source that cannot be made is named on standard error. */
    public static List<ApiEntry> contributed() {
        List<ApiEntry> entries = new ArrayList<>();
        for (IConfigurationElement element : RegistryFactory.getRegistry().getConfigurationElementsFor(POINT)) {
            try {
                entries.addAll(((ApiSource) element.createExecutableExtension("class")).entries());
            } catch (CoreException | RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
                System.err.println("The Lua API of " + element.getContributor().getName() + " is left out: " + e);
            }
        }
        return entries;
    }

    /** The part of Lua's standard library that games have. */
    public static List<ApiEntry> standard() {
        try (InputStream in = Objects.requireNonNull(Apis.class.getResourceAsStream("standard.txt"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank())
                    .map(Apis::entry)
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A line is a signature, a description and an example, with two dashes between them. */
    private static ApiEntry entry(String line) {
        String[] parts = line.split(" -- ");
        String[] path = parts[0].split("[(:]")[0].split("\\.");
        return new ApiEntry(
                path.length > 1 ? path[0] : ApiEntry.GLOBALS, path[path.length - 1], parts[0], parts[1], parts[2]);
    }
}
