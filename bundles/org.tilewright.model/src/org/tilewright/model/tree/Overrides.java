package org.tilewright.model.tree;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.emf.common.notify.Adapter;
import org.eclipse.emf.common.notify.impl.AdapterImpl;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jdt.annotation.Nullable;
import org.tilewright.model.Animation;
import org.tilewright.model.Instance;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.Node;
import org.tilewright.model.Property;
import org.tilewright.model.Script;
import org.tilewright.model.ValueOverride;
import org.tilewright.model.cells.DamagedCellsException;
import org.tilewright.model.files.AttributeText;

/**
 * Reads and writes values anywhere in a scene. A value inside an instance is stored as an override on the outermost
 * one, which is the only one that the scene's file holds.
 */
public final class Overrides {
    private static final String PARAMETER = "Script ";

    private Overrides() {}

    /** Where a value is, as seen from the outermost instance around it. */
    private record Place(Instance instance, String target, String part, String attribute) {
        static Optional<Place> of(EObject owner, EAttribute attribute) {
            Optional<Place> place = Optional.empty();
            String target = "";
            for (Optional<Expansion> around = Expansion.around(owner); around.isPresent(); ) {
                Node node =
                        place.isEmpty() ? nodeOf(owner) : Nodes.of(place.get().instance());
                target = node.getId() + (target.isEmpty() ? "" : "/" + target);
                place = Optional.of(new Place(around.get().instance(), target, partOf(owner), attribute.getName()));
                around = Expansion.around(around.get().instance());
            }
            return place;
        }

        boolean matches(ValueOverride override) {
            return override.getTarget().equals(target)
                    && override.getPart().equals(part)
                    && override.getAttribute().equals(attribute);
        }
    }

    /** The values that overrides have replaced in a copy, so that they can be put back. */
    private static final class Originals extends AdapterImpl {
        private final Deque<Runnable> restorers = new ArrayDeque<>();
    }

    private static Node nodeOf(EObject object) {
        return object instanceof Node node ? node : nodeOf(object.eContainer());
    }

    /** What an override calls a part of a node. */
    public static String partOf(EObject object) {
        return switch (object) {
            case Node node -> "";
            case Property property when property.eContainer() instanceof Script -> parameterPart(property);
            case Property property -> property.eClass().getName() + " " + property.getName();
            case Animation animation -> "Animation " + animation.getName();
            default -> object.eClass().getName();
        };
    }

    /** Sets a value, or overrides it. An override shows once it is {@link #apply applied}. */
    public static void set(EObject owner, EAttribute attribute, @Nullable Object value) {
        if (Objects.equals(owner.eGet(attribute), value)) {
            return;
        }
        Optional<Place> found = Place.of(owner, attribute);
        if (found.isEmpty()) {
            owner.eSet(attribute, value);
            return;
        }
        put(found.get(), attribute, value);
    }

    private static void put(Place place, EAttribute attribute, @Nullable Object value) {
        ValueOverride override = ModelFactory.eINSTANCE.createValueOverride();
        override.setTarget(place.target());
        override.setPart(place.part());
        override.setAttribute(place.attribute());
        if (value != null) {
            override.setValue(textOf(attribute, value));
        }
        place.instance().getOverrides().removeIf(place::matches);
        place.instance().getOverrides().add(override);
    }

    /** Goes back to the default, or inside an instance to what its scene says. */
    public static void reset(EObject owner, EAttribute attribute) {
        Place.of(owner, attribute)
                .ifPresentOrElse(
                        place -> place.instance().getOverrides().removeIf(place::matches),
                        () -> owner.eUnset(attribute));
    }

    /** Whether {@link #reset} would change anything. */
    public static boolean isChanged(EObject owner, EAttribute attribute) {
        return Place.of(owner, attribute)
                .map(place -> place.instance().getOverrides().stream().anyMatch(place::matches))
                .orElseGet(() -> owner.eIsSet(attribute));
    }

    private static String parameterPart(Property parameter) {
        return PARAMETER + parameter.eClass().getName() + " " + parameter.getName();
    }

    private static Optional<Place> placeOf(Script script, Property parameter) {
        return Place.of(script, valueOf(parameter))
                .map(at -> new Place(at.instance(), at.target(), parameterPart(parameter), at.attribute()));
    }

    private static EAttribute valueOf(Property property) {
        return (EAttribute) property.eClass().getEStructuralFeature("value");
    }

    /**
     * Gives a script a value in place of one of its file's defaults. An instance can do so where its scene does not.
     */
    public static void setParameter(Script script, Property parameter) {
        resetParameter(script, parameter);
        placeOf(script, parameter)
                .ifPresentOrElse(
                        place -> put(place, valueOf(parameter), parameter.eGet(valueOf(parameter))),
                        () -> script.getProperties().add(parameter));
    }

    /** Whether {@link #resetParameter} would change anything. */
    public static boolean hasParameter(Script script, Property like) {
        return placeOf(script, like)
                .map(place -> place.instance().getOverrides().stream().anyMatch(place::matches))
                .orElseGet(() -> script.getProperties().stream()
                        .anyMatch(own -> own.getName().equals(like.getName())));
    }

    public static void resetParameter(Script script, Property like) {
        placeOf(script, like)
                .ifPresentOrElse(
                        place -> place.instance().getOverrides().removeIf(place::matches),
                        () -> script.getProperties()
                                .removeIf(own -> own.getName().equals(like.getName())));
    }

    /** Takes back what {@link #apply} did to an instance's copy. */
    public static void withdraw(Instance instance) {
        Deque<Runnable> restorers = originalsOf(instance).restorers;
        while (!restorers.isEmpty()) {
            restorers.pop().run();
        }
    }

    /**
     * Writes an instance's overrides into its copy. One whose node or value is gone stays in the file, and does
     * nothing.
     */
    public static void apply(Instance instance) {
        for (ValueOverride override : instance.getOverrides()) {
            ownerOf(instance, override).ifPresent(owner -> {
                if (owner.eClass().getEStructuralFeature(override.getAttribute()) instanceof EAttribute attribute
                        && !attribute.isID()) {
                    Object original =
                            attribute.isMany() ? List.copyOf(Features.list(owner, attribute)) : owner.eGet(attribute);
                    try {
                        owner.eSet(attribute, valueOf(attribute, override.getValue()));
                        originalsOf(instance).restorers.push(() -> owner.eSet(attribute, original));
                    } catch (IllegalArgumentException | DamagedCellsException noLongerFits) {
                        return;
                    }
                }
            });
        }
    }

    /** The overrides of an expanded instance whose node or part is gone. */
    public static List<ValueOverride> unused(Instance instance) {
        return instance.getOverrides().stream()
                .filter(override -> ownerOf(instance, override).isEmpty())
                .toList();
    }

    private static Optional<EObject> ownerOf(Instance instance, ValueOverride override) {
        Optional<Node> node = Optional.of(Nodes.of(instance));
        for (String id : override.getTarget().split("/")) {
            node = node.flatMap(Nodes::expansionOf)
                    .flatMap(inner -> Nodes.subtree(inner.root()).stream()
                            .filter(each -> id.equals(each.getId()))
                            .findFirst());
        }
        return node.flatMap(found -> Nodes.parts(found).stream()
                .filter(part -> partOf(part).equals(override.getPart()))
                .findFirst()
                .or(() -> Nodes.component(found, Script.class)
                        .flatMap(script -> addParameter(instance, script, override.getPart()))));
    }

    private static Optional<EObject> addParameter(Instance instance, Script script, String part) {
        String[] words = part.split(" ", 3);
        if (!part.startsWith(PARAMETER)
                || words.length < 3
                || !(ModelPackage.eINSTANCE.getEClassifier(words[1]) instanceof EClass type)
                || type.isAbstract()
                || !ModelPackage.Literals.PROPERTY.isSuperTypeOf(type)) {
            return Optional.empty();
        }
        Property made = TypedProperties.empty(words[2], type);
        script.getProperties().add(made);
        originalsOf(instance).restorers.push(() -> script.getProperties().remove(made));
        return Optional.of(made);
    }

    private static String textOf(EAttribute attribute, Object value) {
        return value instanceof List<?> items
                ? items.stream()
                        .map(item -> AttributeText.format(attribute, Objects.requireNonNull(item)))
                        .collect(Collectors.joining("\n"))
                : AttributeText.format(attribute, value);
    }

    private static @Nullable Object valueOf(EAttribute attribute, @Nullable String text) {
        if (text == null) {
            return attribute.isMany() ? List.of() : attribute.getDefaultValue();
        }
        return attribute.isMany()
                ? text.lines()
                        .distinct()
                        .map(line -> AttributeText.parse(attribute, line))
                        .toList()
                : AttributeText.parse(attribute, text);
    }

    private static Originals originalsOf(Instance instance) {
        for (Adapter adapter : instance.eAdapters()) {
            if (adapter instanceof Originals found) {
                return found;
            }
        }
        Originals made = new Originals();
        instance.eAdapters().add(made);
        return made;
    }
}
