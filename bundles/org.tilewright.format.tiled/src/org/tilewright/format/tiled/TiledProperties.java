package org.tilewright.format.tiled;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.Property;
import org.tilewright.model.tree.TypedProperties;
import org.tilewright.model.values.NodeRef;
import org.tilewright.model.values.Numbers;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.values.Rgba;
import org.tilewright.model.xml.XmlElement;

/** Works out the custom properties that Tiled shows for something, with all that it inherits. */
final class TiledProperties {
    /** Stands for {@code type} where JSON gives only a value. The class's own type for the member comes before it. */
    static final String GUESSED_TYPE = "guessedtype";

    private static final int MAX_DEPTH = 32;

    /** On one thing. Classes within classes multiply, so a small project could otherwise fill the memory. */
    private static final int MAX_VALUES = 100_000;

    private final TiledFiles files;
    private final TiledClasses classes;
    private final IntFunction<NodeRef> objects;

    /** Properties by their flattened names, and the types that groups of them were first given. */
    private final class Flat {
        private final Map<String, XmlElement> values = new LinkedHashMap<>();
        private final Map<String, String> types = new HashMap<>();
        private int work;

        void addAll(XmlElement list, String prefix, int depth) throws ProblemException {
            for (XmlElement property : list.children("property")) {
                add(prefix + property.required("name"), property, depth);
            }
        }

        void addClass(String className, String prefix, int depth) throws ProblemException {
            Optional<XmlElement> members = classes.membersOf(className);
            if (members.isPresent()) {
                addAll(members.get(), prefix, depth);
            }
        }

        private void add(String name, XmlElement property, int depth) throws ProblemException {
            if (depth > MAX_DEPTH || ++work > MAX_VALUES) {
                throw property.problem("properties are limited to " + MAX_DEPTH + " deep and " + MAX_VALUES
                        + " on one thing; a class may contain itself");
            }
            Optional<String> guess = property.attribute(GUESSED_TYPE);
            String type =
                    guess.isPresent() ? types.getOrDefault(name, guess.get()) : property.attribute("type", "string");
            boolean known = types.put(name, type) != null;
            if (type.equals("class")) {
                if (!known) {
                    addClass(property.attribute("propertytype", ""), name + ".", depth + 1);
                }
                for (XmlElement members : property.children("properties")) {
                    addAll(members, name + ".", depth + 1);
                }
            } else if (type.equals("list")) {
                values.keySet().removeIf(key -> key.startsWith(name + "."));
                types.keySet().removeIf(key -> key.startsWith(name + "."));
                int number = 1;
                for (XmlElement item : property.children("item")) {
                    add(name + "." + number++, item, depth + 1);
                }
            } else {
                values.put(name, property);
            }
        }
    }

    /** @param objects the node that an object's id refers to */
    TiledProperties(TiledFiles files, TiledClasses classes, IntFunction<NodeRef> objects) {
        this.files = files;
        this.classes = classes;
        this.objects = objects;
    }

    /** Objects and tiles call it a type, except in Tiled 1.9. */
    static String classOf(XmlElement element) {
        String type =
                element.name().equals("object") || element.name().equals("tile") ? element.attribute("type", "") : "";
        return type.isEmpty() ? element.attribute("class", "") : type;
    }

    List<Property> of(XmlElement element) throws ProblemException {
        return of(classOf(element), List.of(element));
    }

    /** For what has no tags: its class is the property {@code class}, unless it has one of that name. */
    List<Property> withClass(XmlElement element) throws ProblemException {
        List<Property> all = of(element);
        if (!classOf(element).isEmpty() && TypedProperties.text(all, "class").isEmpty()) {
            all.add(TypedProperties.of("class", classOf(element)));
        }
        return all;
    }

    /** A class's defaults, and then the properties of each of some elements over those before. */
    List<Property> of(String className, List<XmlElement> owners) throws ProblemException {
        Flat flat = new Flat();
        flat.addClass(className, "", 0);
        for (XmlElement owner : owners) {
            for (XmlElement list : owner.children("properties")) {
                flat.addAll(list, "", 0);
            }
        }
        List<Property> properties = new ArrayList<>();
        for (Map.Entry<String, XmlElement> entry : flat.values.entrySet()) {
            properties.add(property(entry.getKey(), flat.types.get(entry.getKey()), entry.getValue()));
        }
        return properties;
    }

    private Property property(String name, String type, XmlElement element) throws ProblemException {
        String text = element.attribute("value")
                .or(() -> element.attribute("default"))
                .orElseGet(element::text);
        try {
            return switch (type) {
                case "bool" -> TypedProperties.of(name, text.equals("true") || text.equals("1"));
                case "int" -> TypedProperties.of(name, text.isEmpty() ? 0L : new BigDecimal(text).longValueExact());
                case "float" ->
                    TypedProperties.of(
                            name, text.isEmpty() ? 0.0 : Numbers.parse(text, -Double.MAX_VALUE, Double.MAX_VALUE));
                case "color" -> TypedProperties.of(name, text.isEmpty() ? Rgba.ofArgb(0) : Attributes.parseColor(text));
                case "file" ->
                    text.isEmpty()
                            ? TypedProperties.empty(name, ModelPackage.Literals.ASSET_PROPERTY)
                            : files.resolver().fileProperty(name, element.file(), text);
                case "object" ->
                    text.isEmpty() || text.equals("0")
                            ? TypedProperties.empty(name, ModelPackage.Literals.NODE_PROPERTY)
                            : TypedProperties.of(name, objects.apply(Numbers.parseWhole(text, 0, Integer.MAX_VALUE)));
                default -> TypedProperties.of(name, text);
            };
        } catch (IllegalArgumentException | ArithmeticException e) {
            files.note(
                    element, "the " + type + " property \"" + name + "\" does not hold one, and is imported as text");
            return TypedProperties.of(name, text);
        }
    }
}
