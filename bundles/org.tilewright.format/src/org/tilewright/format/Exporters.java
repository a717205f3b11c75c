package org.tilewright.format;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.RegistryFactory;

/** The exporters that plugins contribute. */
public final class Exporters {
    private static final String POINT = "org.tilewright.format.exporters";

    private Exporters() {}

    /** One contribution. Its class is not loaded until a scene is written. */
    public record Entry(IConfigurationElement element) {
        /** What {@code --format} takes. */
        public String id() {
            return String.valueOf(element.getAttribute("id"));
        }

        /** The format's name, for people. */
        public String name() {
            return String.valueOf(element.getAttribute("name"));
        }

        /** Of the main file, without a dot. */
        public String extension() {
            return String.valueOf(element.getAttribute("extension"));
        }
    }

    public static List<Entry> all() {
        return Arrays.stream(RegistryFactory.getRegistry().getConfigurationElementsFor(POINT))
                .map(Entry::new)
                .toList();
    }

    public static Optional<Entry> withId(String id) {
        return all().stream().filter(entry -> entry.id().equalsIgnoreCase(id)).findFirst();
    }
}
