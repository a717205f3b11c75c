package org.tilewright.runtime;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.jdt.annotation.Nullable;
import org.tilewright.model.Component;
import org.tilewright.model.Node;
import org.tilewright.model.components.Components;

/** Runs the {@link Behaviour}s of one scene's components. */
final class Behaviours {
    private final Game game;
    private final List<Kind> kinds;

    /** One contribution. Its class is not loaded until a scene has its component. */
    private final class Kind {
        private final IConfigurationElement element;

        /** With whether each has started. */
        private final Map<Component, Boolean> components = new LinkedHashMap<>();

        private @Nullable Behaviour behaviour;
        private boolean failed;

        Kind(IConfigurationElement element) {
            this.element = element;
        }

        boolean isFor(EClass type) {
            return Components.isFor(element, type)
                    || type.getESuperTypes().stream().anyMatch(this::isFor);
        }

        void call(Consumer<Behaviour> work) {
            failed = failed
                    || !Contributions.attempt(element, game, () -> {
                        Behaviour known = behaviour;
                        behaviour =
                                known = known == null ? (Behaviour) element.createExecutableExtension("class") : known;
                        work.accept(known);
                    });
        }

        void tick(Component component) {
            if (components.replace(component, false, true)) {
                call(it -> it.start(game, component));
            }
            if (components.containsKey(component)) {
                call(it -> it.tick(game, component));
            }
        }

        void stop(Component component) {
            if (Boolean.TRUE.equals(components.remove(component))) {
                call(it -> it.stop(game, component));
            }
        }
    }

    Behaviours(Game game, List<IConfigurationElement> contributed) {
        this.game = game;
        kinds = contributed.stream().map(Kind::new).toList();
    }

    /** Takes in a node that is new, or has a new component. */
    void adopt(Node node) {
        for (Component component : node.getComponents()) {
            kinds.stream()
                    .filter(kind -> kind.isFor(component.eClass()))
                    .forEach(kind -> kind.components.putIfAbsent(component, false));
        }
    }

    void remove(Node node) {
        kinds.forEach(kind -> node.getComponents().forEach(kind::stop));
    }

    void tick() {
        kinds.forEach(kind -> List.copyOf(kind.components.keySet()).forEach(kind::tick));
    }

    void stopAll() {
        kinds.forEach(kind -> List.copyOf(kind.components.keySet()).forEach(kind::stop));
    }
}
