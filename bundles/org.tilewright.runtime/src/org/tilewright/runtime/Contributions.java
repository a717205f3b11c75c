package org.tilewright.runtime;

import java.util.List;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExtensionRegistry;
import org.eclipse.core.runtime.RegistryFactory;

/** The classes that plugins add to a game. */
final class Contributions {
    private Contributions() {}

    /** There are none where the jars run without OSGi, as in a benchmark. */
    static List<IConfigurationElement> of(String point) {
        IExtensionRegistry registry = RegistryFactory.getRegistry();
        return registry == null
                ? List.of()
                : List.of(registry.getConfigurationElementsFor("org.tilewright.runtime." + point));
    }

    /** Runs a plugin's code, and says whether that went well. */
    static boolean attempt(IConfigurationElement element, Game game, Work work) {
        try {
            work.run();
            return true;
        } catch (CoreException | RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            game.fail("the " + element.getName() + " " + element.getAttribute("class") + " in "
                    + element.getContributor().getName() + " failed: " + e);
            return false;
        }
    }

    /** A call into a plugin. */
    interface Work {
        void run() throws CoreException;
    }
}
