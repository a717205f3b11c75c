package org.tilewright.format.ldtk;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tilewright.format.Json;
import org.tilewright.format.Origin;
import org.tilewright.model.Property;
import org.tilewright.model.tree.TypedProperties;
import org.tilewright.model.values.NodeRef;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.values.Rgba;

/** Reads the fields of a level or an entity as properties. A field that is null has none. */
record Fields(LdtkProject project, Origin level) {
    List<Property> of(Json owner) throws ProblemException {
        List<Property> properties = new ArrayList<>();
        for (Json field : owner.get("fieldInstances").items()) {
            String name = field.get("__identifier").text();
            String type = field.get("__type").text();
            Json value = field.get("__value");
            if (type.startsWith("Array<")) {
                int number = 1;
                for (Json item : value.items()) {
                    add(properties, name + "." + number++, type.replaceAll("^Array<|>$", ""), item);
                }
            } else {
                add(properties, name, type, value);
            }
        }
        return properties;
    }

    private void add(List<Property> into, String name, String type, Json value) throws ProblemException {
        if (value.isNull()) {
            return;
        }
        switch (type) {
            case "Int" -> into.add(TypedProperties.of(name, (long) value.number(-1e15, 1e15)));
            case "Float" -> into.add(TypedProperties.of(name, value.number(-Double.MAX_VALUE, Double.MAX_VALUE)));
            case "Bool" -> into.add(TypedProperties.of(name, value.flag(false)));
            case "Color" -> into.add(TypedProperties.of(name, value.parsed(Rgba::parse)));
            case "FilePath" -> into.add(project.resolver().fileProperty(name, project.file(), value.text()));
            case "Point" -> addNumbers(into, name, value, "cx", "cy");
            case "Tile" -> {
                project.tileset(value.get("tilesetUid"))
                        .ifPresent(set -> into.add(
                                TypedProperties.of(name + ".tileset", set.ref().tileset())));
                addNumbers(into, name, value, "x", "y", "w", "h");
            }
            case "EntityRef" -> addReference(into, name, value);
            default -> {
                if (value.isObject() || value.isArray()) {
                    project.omit(value, "fields of the type " + type);
                } else {
                    into.add(TypedProperties.of(name, value.text()));
                }
            }
        }
    }

    private static void addNumbers(List<Property> into, String name, Json value, String... keys)
            throws ProblemException {
        for (String key : keys) {
            into.add(TypedProperties.of(name + "." + key, value.get(key).whole(Integer.MIN_VALUE, Integer.MAX_VALUE)));
        }
    }

    /** An entity of another level is named with that level's scene. */
    private void addReference(List<Property> into, String name, Json value) throws ProblemException {
        Optional<Origin> target = value.get("levelIid").isNull()
                ? Optional.of(level)
                : project.level(value.get("levelIid").text());
        if (target.isEmpty()) {
            project.omit(value, "references to levels that are not in the project");
            return;
        }
        into.add(TypedProperties.of(
                name,
                new NodeRef(
                        target.get().id(EntityReader.key(value.get("entityIid").text())))));
        if (!target.get().equals(level)) {
            into.add(TypedProperties.of(name + ".scene", target.get().path()));
        }
    }
}
