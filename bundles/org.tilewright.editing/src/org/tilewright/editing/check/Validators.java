package org.tilewright.editing.check;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.RegistryFactory;

/** The validators that plugins contribute. */
public final class Validators {
    private static final String POINT = "org.tilewright.editing.validators";

    private Validators() {}

    /**
     * One contribution. Its class is not loaded until there is a file for it.
     *
     * @param name for a message about its failure
     * @param extensions of the files that it checks, in lower case and without dots
     */
    public record Entry(String name, List<String> extensions, Callable<Validator> maker) {}

    /** All of them, for the command line. */
    public static List<Entry> all() {
        return matching(element -> true);
    }

    /** Without those whose editor marks the same problems as the user types. */
    public static List<Entry> forProblemsView() {
        return matching(element -> !Boolean.parseBoolean(element.getAttribute("markedByEditor")));
    }

    private static List<Entry> matching(Predicate<IConfigurationElement> wanted) {
        return Arrays.stream(RegistryFactory.getRegistry().getConfigurationElementsFor(POINT))
                .filter(wanted)
                .map(element -> new Entry(
                        "the validator \"" + element.getAttribute("name") + "\" in "
                                + element.getContributor().getName(),
                        List.of(Objects.requireNonNullElse(element.getAttribute("extensions"), "")
                                .strip()
                                .toLowerCase(Locale.ROOT)
                                .split("\\s*,\\s*")),
                        () -> (Validator) element.createExecutableExtension("class")))
                .toList();
    }
}
