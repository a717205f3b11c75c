package org.tilewright.ui.form;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tilewright.editing.History;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.Property;
import org.tilewright.model.tree.Features;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Overrides;
import org.tilewright.model.values.Ids;

/**
 * Gathers a form's rows, most of them by reflection. The model steers it with annotations on a feature: {@code form}
 * with {@code hidden}, or with {@code when} as in {@code shape=ellipse|rectangle}.
 */
public final class Rows {
    /** Attributes that share a row, by the ends of their names, and the row's label if they have no more to them. */
    private static final List<List<String>> FAMILIES =
            List.of(List.of("Position", "X", "Y", "Z"), List.of("Size", "Width", "Height"));

    private final History history;
    private final List<Row> rows = new ArrayList<>();

    public Rows(History history) {
        this.history = history;
    }

    public List<Row> list() {
        return rows;
    }

    public Rows add(Row row) {
        rows.add(row);
        return this;
    }

    public Rows heading(String title, Tool... tools) {
        return add(new Row.Heading(title, List.of(tools)));
    }

    public Rows buttons(Tool... tools) {
        return add(new Row.Buttons(List.of(tools)));
    }

    public Rows note(String text) {
        return add(new Row.Note(text));
    }

    /** A tool whose work is one undo step. */
    public Tool edit(String icon, String label, Runnable change) {
        return new Tool(icon, label, () -> history.edit(label, change));
    }

    /** All that some objects of one class hold, but for some features. */
    public Rows all(List<? extends EObject> owners, EStructuralFeature... except) {
        EClass type = owners.getFirst().eClass();
        List<EStructuralFeature> left = List.of(except);
        values(
                owners,
                type.getEAllAttributes().stream()
                        .filter(each -> !left.contains(each))
                        .toList(),
                Overrides::set);
        type.getEAllContainments().stream()
                .filter(each -> !left.contains(each))
                .forEach(each -> contents(owners, each));
        return this;
    }

    public Rows values(List<? extends EObject> owners, EAttribute... attributes) {
        return values(owners, List.of(attributes), Overrides::set);
    }

    public Rows values(List<? extends EObject> owners, List<EAttribute> attributes, Binding.Setter setter) {
        Deque<EAttribute> left = new ArrayDeque<>(
                attributes.stream().filter(each -> isShown(owners, each)).toList());
        while (!left.isEmpty()) {
            List<EAttribute> together = new ArrayList<>(List.of(left.remove()));
            String label = takeFamily(together, left);
            add(new Row.Values(
                    label,
                    together.stream()
                            .map(each -> new Binding(each, owners, setter))
                            .toList(),
                    List.of()));
        }
        return this;
    }

    /** Moves the attributes that belong with the first one over to it, and returns the label for them all. */
    private static String takeFamily(List<EAttribute> together, Deque<EAttribute> left) {
        String name = together.getFirst().getName();
        for (List<String> family : FAMILIES) {
            boolean bare = name.equalsIgnoreCase(family.get(1));
            if (!bare && !name.endsWith(family.get(1))) {
                continue;
            }
            String stem = name.substring(0, name.length() - family.get(1).length());
            for (String end : family.subList(2, family.size())) {
                if (!left.isEmpty() && left.element().getName().equalsIgnoreCase(stem + end)) {
                    together.add(left.remove());
                }
            }
            if (together.size() > 1) {
                return bare ? family.getFirst() : Words.of(family.get(1).equals("X") ? stem : stem + family.getFirst());
            }
        }
        return Words.of(name);
    }

    private static boolean isShown(List<? extends EObject> owners, EStructuralFeature feature) {
        if (feature instanceof EAttribute attribute
                        && (attribute.isID()
                                || !attribute.getEAttributeType().isSerializable()
                                || attribute.getEType() == ModelPackage.Literals.CELL_GRID)
                || EcoreUtil.getAnnotation(feature, "form", "hidden") != null) {
            return false;
        }
        String condition = EcoreUtil.getAnnotation(feature, "form", "when");
        if (condition == null) {
            return true;
        }
        String[] sides = condition.split("=", 2);
        return owners.stream()
                .anyMatch(owner -> List.of(sides[1].split("\\|"))
                        .contains(String.valueOf(owner.eGet(owner.eClass().getEStructuralFeature(sides[0])))));
    }

    /** What some objects contain under one feature. Items at the same place in each are edited together. */
    public Rows contents(List<? extends EObject> owners, EReference feature) {
        return contents(owners, feature, UnaryOperator.identity());
    }

    /** The same for owners that may only stand in for objects that are made once something is added to them. */
    public Rows contents(List<? extends EObject> owners, EReference feature, UnaryOperator<EObject> real) {
        if (!isShown(owners, feature)) {
            return this;
        }
        boolean open = owners.stream().noneMatch(Nodes::isInstanced);
        List<List<EObject>> items = commonItems(owners, feature);
        String title = Words.of(feature.getName());
        if (feature.isMany() || items.isEmpty()) {
            add(new Row.Heading(title, open ? List.of(adder(owners, feature, real)) : List.of()));
        }
        for (List<EObject> same : items) {
            List<Tool> remove = open && !feature.isRequired()
                    ? List.of(edit("remove", "Remove", () -> same.forEach(EcoreUtil::remove)))
                    : List.of();
            EClass type = same.getFirst().eClass();
            if (same.getFirst() instanceof Property) {
                property(same, Overrides::set, remove);
            } else {
                add(new Row.Heading(feature.isMany() ? Words.of(type.getName()) : title, remove))
                        .all(same);
            }
        }
        return this;
    }

    /** One row for the name and the value of some properties of one type. */
    public Rows property(List<? extends EObject> same, Binding.Setter setter, List<Tool> tools) {
        return add(new Row.Values(
                "",
                same.getFirst().eClass().getEAllAttributes().stream()
                        .limit(2)
                        .map(each -> new Binding(each, same, setter))
                        .toList(),
                tools));
    }

    /** The classes that can be made for a type, of its own package. */
    public static List<EClass> kindsOf(EClass base) {
        return base.getEPackage().getEClassifiers().stream()
                .flatMap(each -> each instanceof EClass type && !type.isAbstract() && base.isSuperTypeOf(type)
                        ? Stream.of(type)
                        : Stream.<EClass>empty())
                .toList();
    }

    /** A stem with the first number after it that is not taken. */
    public static String freeName(String stem, Set<?> taken) {
        return IntStream.iterate(1, i -> i + 1)
                .mapToObj(i -> stem + i)
                .filter(each -> !taken.contains(each))
                .findFirst()
                .orElseThrow();
    }

    private static List<List<EObject>> commonItems(List<? extends EObject> owners, EReference feature) {
        List<List<EObject>> items = new ArrayList<>();
        for (int i = 0; i < Features.values(owners.getFirst(), feature).size(); i++) {
            int index = i;
            List<EObject> same = owners.stream()
                    .flatMap(owner ->
                            Features.values(owner, feature).stream().skip(index).limit(1))
                    .map(EObject.class::cast)
                    .toList();
            if (same.size() == owners.size()
                    && same.stream()
                                    .map(item -> List.of(
                                            item.eClass(), item instanceof Property named ? named.getName() : ""))
                                    .distinct()
                                    .count()
                            == 1) {
                items.add(same);
            }
        }
        return items;
    }

    private Tool adder(List<? extends EObject> owners, EReference feature, UnaryOperator<EObject> real) {
        List<Tool> kinds = kindsOf(feature.getEReferenceType()).stream()
                .map(type -> edit(
                        "add",
                        "Add " + Words.of(type.getName()),
                        () -> owners.forEach(owner -> addTo(real.apply(owner), feature, type))))
                .toList();
        return kinds.size() == 1 ? kinds.getFirst() : Tool.menu("add", "Add", () -> kinds);
    }

    private static void addTo(EObject owner, EReference feature, EClass type) {
        EObject made = EcoreUtil.create(type);
        if (type.getEIDAttribute() != null) {
            EcoreUtil.setID(made, Ids.random());
        }
        if (type.getEStructuralFeature("name") instanceof EAttribute name) {
            String stem = Words.of(feature.getEReferenceType().getName()).toLowerCase(Locale.ROOT);
            Set<Object> taken = Features.values(owner, feature).stream()
                    .map(item -> ((EObject) item).eGet(name))
                    .collect(Collectors.toSet());
            made.eSet(name, freeName(stem, taken));
        }
        if (feature.isMany()) {
            Features.list(owner, feature).add(made);
        } else if (!owner.eIsSet(feature)) {
            owner.eSet(feature, made);
        }
    }
}
