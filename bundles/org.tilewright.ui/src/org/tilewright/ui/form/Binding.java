package org.tilewright.ui.form;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.Nullable;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Overrides;

/** One attribute of one or more objects, as a field edits it. */
public record Binding(EAttribute attribute, List<? extends EObject> owners, Setter setter, Optional<StandIn> standIn) {
    /** What a binding says of itself when its owners only show a value that is kept elsewhere, by the real ones. */
    public record StandIn(List<? extends EObject> real, String label, String help, boolean changed, Runnable reset) {}

    public Binding(EAttribute attribute, List<? extends EObject> owners, Setter setter) {
        this(attribute, owners, setter, Optional.empty());
    }

    /** The objects in the model that are being edited. */
    List<? extends EObject> edited() {
        return standIn.isPresent() ? standIn.get().real() : owners;
    }

    /** Sets the value on one owner, inside an edit. */
    public interface Setter {
        void set(EObject owner, EAttribute attribute, @Nullable Object value);
    }

    /** The first owner's value. */
    Optional<Object> value() {
        return Optional.ofNullable(owners.getFirst().eGet(attribute));
    }

    boolean isMixed() {
        Object first = owners.getFirst().eGet(attribute);
        return owners.stream().anyMatch(owner -> !Objects.equals(owner.eGet(attribute), first));
    }

    /** Whether there is a default to go back to. What must be given, and a name, have none. */
    boolean isChanged() {
        if (standIn.isPresent()) {
            return standIn.get().changed();
        }
        boolean hasDefault = !attribute.isRequired() && !attribute.getName().equals("name");
        return owners.stream()
                .anyMatch(owner -> (hasDefault || Nodes.isInstanced(owner)) && Overrides.isChanged(owner, attribute));
    }

    void set(@Nullable Object value) {
        owners.forEach(owner -> setter.set(owner, attribute, value));
    }

    void reset() {
        if (standIn.isPresent()) {
            standIn.get().reset().run();
            return;
        }
        for (EObject owner : owners) {
            if (Nodes.isInstanced(owner)) {
                Overrides.reset(owner, attribute);
            } else {
                setter.set(owner, attribute, attribute.isMany() ? List.of() : attribute.getDefaultValue());
            }
        }
    }

    String label() {
        return standIn.map(StandIn::label).orElseGet(() -> Words.of(attribute.getName()));
    }

    /** The attribute's description in the model. */
    String help() {
        return standIn.map(StandIn::help)
                .orElseGet(() -> Objects.requireNonNullElse(EcoreUtil.getDocumentation(attribute), ""));
    }

    boolean isNumber() {
        Class<?> type = attribute.getEAttributeType().getInstanceClass();
        return !attribute.isMany() && (type == int.class || type == double.class);
    }
}
