package org.tilewright.model.cells;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Consumer;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.Property;
import org.tilewright.model.files.AttributeText;

/**
 * A {@link Property} as an immutable value, which is how a chunk holds it.
 *
 * @param type the name of its class, such as {@code WholeProperty}
 * @param value as files write it, and empty for no file or node
 */
public record CellProperty(String type, String name, String value) {
    private static final String VALUE = "value";

    public static CellProperty of(Property property) {
        EAttribute attribute = (EAttribute) property.eClass().getEStructuralFeature(VALUE);
        Object value = property.eGet(attribute);
        return new CellProperty(
                property.eClass().getName(),
                property.getName(),
                value == null ? "" : AttributeText.format(attribute, value));
    }

    /**
     * A new object that belongs to nothing.
     *
     * @throws IllegalArgumentException if there is no such type, or the value is not of it
     */
    public Property toProperty() {
        if (!(ModelPackage.eINSTANCE.getEClassifier(type) instanceof EClass kind)
                || !kind.getESuperTypes().contains(ModelPackage.Literals.PROPERTY)) {
            throw new IllegalArgumentException(type + " is not a type of property");
        }
        Property property = (Property) EcoreUtil.create(kind);
        property.setName(name);
        if (!value.isEmpty()) {
            EAttribute attribute = (EAttribute) kind.getEStructuralFeature(VALUE);
            property.eSet(attribute, AttributeText.parse(attribute, value));
        }
        return property;
    }

    /** A grid in which a change has been made to each property that its cells have of their own. */
    public static CellGrid editAll(CellGrid cells, Consumer<Property> change) {
        CellEditor editor = cells.edit();
        cells.forEachChunk((chunkX, chunkY, chunk) -> chunk.extras().forEach((index, extras) -> {
            List<Property> properties =
                    extras.properties().stream().map(CellProperty::toProperty).toList();
            properties.forEach(change);
            CellExtras changed = extras.withProperties(
                    properties.stream().map(CellProperty::of).toList());
            int x = chunkX * Chunk.SIDE + index % Chunk.SIDE;
            int y = chunkY * Chunk.SIDE + index / Chunk.SIDE;
            if (!changed.equals(extras)) {
                editor.set(x, y, cells.get(x, y), changed);
            }
        }));
        return editor.toGrid();
    }

    String format() {
        return type + ":" + URLEncoder.encode(name, StandardCharsets.UTF_8) + ":"
                + URLEncoder.encode(value, StandardCharsets.UTF_8);
    }

    static CellProperty parse(String text) {
        String[] parts = text.split(":", -1);
        if (parts.length != 3) {
            throw new IllegalArgumentException("a cell's property must have a type, a name and a value");
        }
        return of(new CellProperty(
                        parts[0],
                        URLDecoder.decode(parts[1], StandardCharsets.UTF_8),
                        URLDecoder.decode(parts[2], StandardCharsets.UTF_8))
                .toProperty());
    }
}
