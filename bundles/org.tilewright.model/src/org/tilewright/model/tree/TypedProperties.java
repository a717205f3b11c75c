package org.tilewright.model.tree;

import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.Property;
import org.tilewright.model.cells.CellProperty;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.NodeRef;
import org.tilewright.model.values.Rgba;

/** Makes typed properties. Members of a group and items of a list are named as {@code stats.hp} and {@code loot.1}. */
public final class TypedProperties {
    private TypedProperties() {}

    /** From a Boolean, an Integer or Long, a Double, a colour, a path, a node reference or text. */
    public static Property of(String name, Object value) {
        Object held = switch (value) {
            case Long whole when whole == whole.intValue() -> whole.intValue();
            case Long whole -> Math.abs((double) whole) <= 1e15 ? (Object) whole.doubleValue() : whole.toString();
            case Double number when !(Math.abs(number) <= 1e15) -> number.toString();
            default -> value;
        };
        Property property = empty(
                name,
                switch (held) {
                    case Boolean flag -> ModelPackage.Literals.FLAG_PROPERTY;
                    case Integer whole -> ModelPackage.Literals.WHOLE_PROPERTY;
                    case Double number -> ModelPackage.Literals.NUMBER_PROPERTY;
                    case Rgba color -> ModelPackage.Literals.COLOR_PROPERTY;
                    case AssetPath path -> ModelPackage.Literals.ASSET_PROPERTY;
                    case NodeRef node -> ModelPackage.Literals.NODE_PROPERTY;
                    default -> ModelPackage.Literals.TEXT_PROPERTY;
                });
        property.eSet(property.eClass().getEStructuralFeature("value"), held);
        return property;
    }

    /** A property of a class, with that class's default value. */
    public static Property empty(String name, EClass type) {
        Property property = (Property) EcoreUtil.create(type);
        property.setName(name);
        return property;
    }

    /** The value of the property with a name, as text. */
    public static Optional<String> text(List<Property> properties, String name) {
        return properties.stream()
                .filter(each -> each.getName().equals(name))
                .findFirst()
                .map(each -> CellProperty.of(each).value());
    }
}
