package org.tilewright.format;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.RegistryFactory;
import org.tilewright.model.values.FileNames;
import org.tilewright.model.values.ProblemException;

/** The importers that plugins contribute. */
public final class Importers {
    private static final String POINT = "org.tilewright.format.importers";

    private Importers() {}

    /** One contribution. Its class is not loaded until a file is read. */
    public record Entry(IConfigurationElement element) {
        /** The format's name, for people. */
        public String name() {
            return String.valueOf(element.getAttribute("name"));
        }

        /** In lower case, without dots. */
        public List<String> extensions() {
            String listed = Objects.requireNonNullElse(element.getAttribute("extensions"), "");
            return List.of(listed.strip().toLowerCase(Locale.ROOT).split("\\s*,\\s*"));
        }
    }

    public static List<Entry> all() {
        return Arrays.stream(RegistryFactory.getRegistry().getConfigurationElementsFor(POINT))
                .map(Entry::new)
                .toList();
    }

    public static Optional<Entry> forFile(String fileName) {
        String extension = FileNames.extension(fileName);
        return all().stream()
                .filter(entry -> entry.extensions().contains(extension))
                .findFirst();
    }

    /** Reads a file with the importer for its extension. */
    static ImportResult read(Path file, Resolver resolver, IProgressMonitor monitor) throws ProblemException {
        Entry entry = forFile(String.valueOf(file.getFileName())).orElseThrow(() -> {
            String known = all().stream()
                    .map(each -> each.name() + " (." + String.join(", .", each.extensions()) + ")")
                    .collect(Collectors.joining(", "));
            return new ProblemException(
                    file, 0, "no importer reads this kind of file; there are importers for " + known);
        });
        return Plugins.call(entry.element(), file, importer -> ((Importer) importer).read(file, resolver, monitor));
    }
}
