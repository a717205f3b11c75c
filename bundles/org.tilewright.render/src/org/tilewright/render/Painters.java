package org.tilewright.render;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExtensionRegistry;
import org.eclipse.core.runtime.RegistryFactory;
import org.eclipse.emf.ecore.EClass;
import org.tilewright.assets.Assets;
import org.tilewright.model.Component;
import org.tilewright.model.components.Components;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.grid.Box;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.Problem;

/** The painters that plugins contribute. One that fails is reported by its plugin's name, and not called again. */
final class Painters {
    private static final String POINT = "org.tilewright.render.painters";

    private final Assets assets;
    private final Map<EClass, Optional<Found>> known = new HashMap<>();

    private record Found(IConfigurationElement element, ComponentPainter painter) {}

    Painters(Assets assets) {
        this.assets = assets;
    }

    void paint(Component component, Supplier<Easel> easel) {
        call(component, painter -> {
            painter.paint(component, easel.get());
            return Box.NONE;
        });
    }

    Box bounds(Component component) {
        return call(component, painter -> painter.bounds(component));
    }

    private Box call(Component component, Function<ComponentPainter, Box> work) {
        Optional<Found> found = known.computeIfAbsent(component.eClass(), this::find);
        try {
            return found.isEmpty() ? Box.NONE : Objects.requireNonNull(work.apply(found.get().painter));
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            known.put(component.eClass(), Optional.empty());
            report(found.orElseThrow().element, e);
            return Box.NONE;
        }
    }

    /** That of the class itself, or else of its nearest superclass that has one. */
    private Optional<Found> find(EClass type) {
        IExtensionRegistry registry = RegistryFactory.getRegistry();
        List<IConfigurationElement> all =
                registry == null ? List.of() : List.of(registry.getConfigurationElementsFor(POINT));
        return Stream.concat(Stream.of(type), type.getEAllSuperTypes().reversed().stream())
                .flatMap(each -> all.stream().filter(element -> Components.isFor(element, each)))
                .findFirst()
                .flatMap(this::create);
    }

    private Optional<Found> create(IConfigurationElement element) {
        try {
            return Optional.of(new Found(element, (ComponentPainter) element.createExecutableExtension("class")));
        } catch (CoreException | RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            report(element, e);
            return Optional.empty();
        }
    }

    private void report(IConfigurationElement element, Throwable failure) {
        String plugin = element.getContributor().getName();
        // No file of the project is at fault, so the problem is kept under a path of its own.
        assets.report(
                AssetPath.named(".painters", plugin + " " + element.getAttribute("component"), "failed"),
                new Problem(
                        assets.files().fileOf(ProjectFiles.SETTINGS),
                        0,
                        "the painter of " + element.getAttribute("component") + " in " + plugin + " failed: "
                                + failure));
    }
}
