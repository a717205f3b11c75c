package org.tilewright.editing.paint;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.RegistryFactory;

/** The tools of the {@code org.tilewright.editing.tools} extension point. */
public final class PaintTools {
    private static final List<Entry> ALL = read();

    private PaintTools() {}

    /**
     * One contribution. Its class is not loaded until the tool is used.
     *
     * @param icon a path in its plugin, or empty
     */
    public record Entry(TileTool tool, String name, String description, String plugin, String icon) {}

    public static List<Entry> all() {
        return ALL;
    }

    /** Any tool, contributed or not. */
    public static Optional<TileTool> withId(String id) {
        return Stream.concat(TileTool.BUILT_IN.stream(), ALL.stream().map(Entry::tool))
                .filter(tool -> tool.id().equals(id))
                .findFirst();
    }

    private static List<Entry> read() {
        return Stream.of(RegistryFactory.getRegistry().getConfigurationElementsFor("org.tilewright.editing.tools"))
                .map(PaintTools::entryOf)
                .toList();
    }

    private static Entry entryOf(IConfigurationElement element) {
        String id = attribute(element, "id", "");
        String name = attribute(element, "name", id);
        String plugin = element.getContributor().getName();
        return new Entry(
                TileTool.of(id, name, plugin, new Once(element)),
                name,
                attribute(element, "description", ""),
                plugin,
                attribute(element, "icon", ""));
    }

    private static String attribute(IConfigurationElement element, String key, String fallback) {
        return Objects.requireNonNullElse(element.getAttribute(key), fallback);
    }

    private static final class Once implements Callable<PaintTool> {
        private final IConfigurationElement element;
        private Optional<PaintTool> made = Optional.empty();

        Once(IConfigurationElement element) {
            this.element = element;
        }

        @Override
        public PaintTool call() throws CoreException {
            if (made.isEmpty()) {
                made = Optional.of((PaintTool) element.createExecutableExtension("class"));
            }
            return made.get();
        }
    }
}
