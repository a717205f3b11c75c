package org.tilewright.model.components;

import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.emf.common.util.Enumerator;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EEnum;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.EcorePackage;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tilewright.model.Component;
import org.tilewright.model.Node;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.NodeRef;
import org.tilewright.model.values.Rgba;

/**
 * A component's values, by the names in its declaration. A wrong name or type is an {@link IllegalArgumentException}
 * that says what there is.
 */
public record Fields(Component component) {
    /** Of a {@code number} or an {@code integer}. */
    public double number(String name) {
        return get(name, Number.class).doubleValue();
    }

    public int integer(String name) {
        return get(name, Integer.class);
    }

    public boolean flag(String name) {
        return get(name, Boolean.class);
    }

    /** Of a {@code text}, or the chosen option of a {@code choice}. */
    public String text(String name) {
        return component.eGet(feature(name)) instanceof Enumerator option
                ? option.getLiteral()
                : get(name, String.class);
    }

    public Rgba color(String name) {
        return get(name, Rgba.class);
    }

    public Optional<AssetPath> file(String name) {
        return find(name, AssetPath.class);
    }

    /** The node that a {@code node} field names, if that is in the component's tree. */
    public Optional<Node> node(String name) {
        return find(name, NodeRef.class)
                .flatMap(wanted -> Nodes.lineage(Nodes.of(component)).stream()
                        .flatMap(ancestor -> Nodes.subtree(ancestor).stream())
                        .filter(node -> node.getId().equals(wanted.id()))
                        .findFirst());
    }

    /** Takes a value of the field's own type, any number for a {@code number}, or a {@code choice}'s option as text. */
    public Fields set(String name, Object value) {
        EStructuralFeature feature = feature(name);
        Object own = value;
        if (feature.getEType() instanceof EEnum choice && value instanceof String option) {
            own = EcoreUtil.createFromString(choice, option);
        } else if (feature.getEType() == EcorePackage.Literals.EDOUBLE && value instanceof Number number) {
            own = number.doubleValue();
        }
        if (!feature.getEType().isInstance(own)) {
            throw wrongType(name, value.getClass());
        }
        component.eSet(feature, own);
        return this;
    }

    private <T> T get(String name, Class<T> type) {
        return find(name, type).orElseThrow(() -> wrongType(name, type));
    }

    private <T> Optional<T> find(String name, Class<T> type) {
        Optional<Object> value = Optional.ofNullable(component.eGet(feature(name)));
        if (value.isPresent() && !type.isInstance(value.get())) {
            throw wrongType(name, type);
        }
        return value.map(type::cast);
    }

    private IllegalArgumentException wrongType(String name, Class<?> type) {
        return new IllegalArgumentException(
                component.eClass().getName() + "." + name + " holds no " + type.getSimpleName());
    }

    private EStructuralFeature feature(String name) {
        EClass type = component.eClass();
        EStructuralFeature feature = type.getEStructuralFeature(name);
        if (feature == null) {
            throw new IllegalArgumentException(type.getName() + " has no field " + name + "; it has "
                    + type.getEAllAttributes().stream().map(EAttribute::getName).collect(Collectors.joining(", ")));
        }
        return feature;
    }
}
