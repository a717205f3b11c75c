package org.tilewright.assets;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.tilewright.aseprite.UserData;
import org.tilewright.model.Property;
import org.tilewright.model.tree.TypedProperties;
import org.tilewright.model.xml.XmlWriter;

/** Aseprite's user data as our properties. */
public final class AsepriteProperties {
    private AsepriteProperties() {}

    /** Its text is the property {@code data}. */
    public static List<Property> of(UserData data) {
        Map<String, Object> flat = new LinkedHashMap<>();
        data.properties().forEach((name, value) -> flatten(XmlWriter.holdable(name), value, flat));
        if (!data.text().isEmpty()) {
            flat.putIfAbsent("data", XmlWriter.holdable(data.text()));
        }
        return flat.entrySet().stream()
                .map(each -> TypedProperties.of(each.getKey(), each.getValue()))
                .toList();
    }

    private static void flatten(String name, Object value, Map<String, Object> into) {
        switch (value) {
            case Map<?, ?> members ->
                members.forEach((key, each) -> flatten(
                        name + "." + XmlWriter.holdable(String.valueOf(key)), Objects.requireNonNull(each), into));
            case List<?> items ->
                IntStream.range(0, items.size())
                        .forEach(i -> flatten(name + "." + (i + 1), Objects.requireNonNull(items.get(i)), into));
            case String text -> into.put(name, XmlWriter.holdable(text));
            default -> into.put(name, value);
        }
    }
}
