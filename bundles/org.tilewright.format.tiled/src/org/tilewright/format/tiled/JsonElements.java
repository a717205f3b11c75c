package org.tilewright.format.tiled;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.tilewright.format.Json;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlContent;
import org.tilewright.model.xml.XmlElement;

/** Turns Tiled's JSON into the elements that the same file has as XML, so that one reader serves both. */
final class JsonElements {
    /** By the member of an array of objects, the element that each becomes. */
    private static final Map<String, String> ITEMS = Map.ofEntries(
            Map.entry("tilesets", "tileset"),
            Map.entry("objects", "object"),
            Map.entry("tiles", "tile"),
            Map.entry("wangtiles", "wangtile"),
            Map.entry("colors", "wangcolor"),
            Map.entry("cornercolors", "wangcornercolor"),
            Map.entry("edgecolors", "wangedgecolor"),
            Map.entry("maps", "map"),
            Map.entry("patterns", "pattern"));

    /** The same for those that XML wraps in one more element. */
    private static final Map<String, List<String>> WRAPPED = Map.of(
            "animation",
            List.of("animation", "frame"),
            "wangsets",
            List.of("wangsets", "wangset"),
            "terrains",
            List.of("terraintypes", "terrain"));

    private static final Set<String> SHAPES = Set.of("ellipse", "point", "capsule");

    private final String name;
    private final Json json;
    private final List<XmlElement.Attribute> attributes = new ArrayList<>();
    private final List<XmlContent> content = new ArrayList<>();

    private JsonElements(String name, Json json) {
        this.name = name;
        this.json = json;
    }

    /** Files from before Tiled 1.1 do not say what they are. */
    static XmlElement root(Json json) throws ProblemException {
        String kind = json.get("type").text("");
        if (!Set.of("map", "tileset", "template", "world").contains(kind)) {
            kind = !json.get("layers").isNull() && !json.get("tilewidth").isNull()
                    ? "map"
                    : !json.get("tilewidth").isNull()
                            ? "tileset"
                            : !json.get("maps").or(json.get("patterns")).isNull() ? "world" : "";
        }
        if (kind.isEmpty()) {
            throw json.problem("this JSON file is not a Tiled map, tileset, template or world");
        }
        return element(kind, json);
    }

    private static XmlElement element(String name, Json json) throws ProblemException {
        JsonElements builder = new JsonElements(name, json);
        for (Json member : json.members()) {
            if (!member.isNull()) {
                builder.add(member);
            }
        }
        if (name.equals("tileset") && json.get("tileproperties").isObject()) {
            builder.addOldTileProperties();
        }
        return builder.build();
    }

    private XmlElement build() {
        return new XmlElement(name, attributes, content, json.file(), json.line());
    }

    private JsonElements with(String key, Json value) throws ProblemException {
        if (!value.isNull()) {
            attributes.add(new XmlElement.Attribute(
                    key, value.value() instanceof Boolean flag ? flag ? "1" : "0" : value.text()));
        }
        return this;
    }

    private JsonElements with(String key, String value) {
        attributes.add(new XmlElement.Attribute(key, value));
        return this;
    }

    private JsonElements holding(XmlContent child) {
        content.add(child);
        return this;
    }

    private void add(Json member) throws ProblemException {
        String key = member.name();
        switch (key) {
            case "layers" -> {
                for (Json layer : member.items()) {
                    holding(element(layer.get("type").text().replace("tilelayer", "layer"), layer));
                }
            }
            case "properties" -> holding(properties(member, json.get("propertytypes")));
            case "data", "chunks" -> addCells(member);
            case "image" ->
                holding(new JsonElements(key, member)
                        .with("source", member)
                        .with("width", json.get("imagewidth"))
                        .with("height", json.get("imageheight"))
                        .with("trans", json.get("transparentcolor"))
                        .build());
            case "polygon", "polyline" -> {
                StringJoiner points = new StringJoiner(" ");
                for (Json point : member.items()) {
                    points.add(point.get("x").text() + "," + point.get("y").text());
                }
                holding(new JsonElements(key, member)
                        .with("points", points.toString())
                        .build());
            }
            case "text" -> {
                if (member.isObject()) {
                    holding(element(key, member));
                } else {
                    holding(new XmlContent.Text(member.text()));
                }
            }
            case "wangid", "terrain" -> {
                StringJoiner numbers = new StringJoiner(",");
                for (Json number : member.items()) {
                    numbers.add(number.text().replace("-1", ""));
                }
                with(key, numbers.toString());
            }
            case "propertytypes", "tileproperties", "tilepropertytypes", "editorsettings" -> {
                // The first three are read with the properties that they go with.
            }
            default -> addPlain(key, member);
        }
    }

    private void addPlain(String key, Json member) throws ProblemException {
        if (WRAPPED.containsKey(key)) {
            JsonElements wrapper = new JsonElements(WRAPPED.get(key).getFirst(), member);
            for (Json item : member.items()) {
                wrapper.holding(element(WRAPPED.get(key).getLast(), item));
            }
            holding(wrapper.build());
        } else if (key.equals("tiles") && member.isObject()) {
            // Before Tiled 1.2, tiles are listed by their ids.
            for (Json tile : member.members()) {
                XmlElement element = element("tile", tile);
                element.attributes().add(new XmlElement.Attribute("id", tile.name()));
                holding(element);
            }
        } else if (member.isArray()) {
            for (Json item : ITEMS.containsKey(key) ? member.items() : List.<Json>of()) {
                holding(element(ITEMS.get(key), item));
            }
        } else if (member.isObject()) {
            holding(element(key, member));
        } else if (SHAPES.contains(key)) {
            if (member.flag(false)) {
                holding(new JsonElements(key, member).build());
            }
        } else if (!key.equals("type") || name.equals("object") || name.equals("tile") || name.equals("wangset")) {
            with(key, member);
        }
    }

    private void addCells(Json member) throws ProblemException {
        JsonElements data = new JsonElements("data", member);
        boolean isText = json.get("encoding").text("").equals("base64");
        data.with("encoding", isText ? "base64" : json.get("encoding").text("csv"))
                .with("compression", json.get("compression"));
        if (member.name().equals("data")) {
            data.holding(cells(member, isText));
        } else {
            for (Json chunk : member.items()) {
                data.holding(new JsonElements("chunk", chunk)
                        .with("x", chunk.get("x"))
                        .with("y", chunk.get("y"))
                        .with("width", chunk.get("width"))
                        .with("height", chunk.get("height"))
                        .holding(cells(chunk.get("data"), isText))
                        .build());
            }
        }
        holding(data.build());
    }

    private static XmlContent cells(Json data, boolean isText) throws ProblemException {
        if (isText) {
            return new XmlContent.Text(data.text());
        }
        StringBuilder csv = new StringBuilder();
        for (int id : data.ints()) {
            csv.append(Integer.toUnsignedLong(id)).append(',');
        }
        return new XmlContent.Text(csv.toString());
    }

    /**
     * Before Tiled 1.2, values and their types are two objects, by name. So are the members of a class, without types.
     */
    static XmlElement properties(Json list, Json types) throws ProblemException {
        JsonElements all = new JsonElements("properties", list);
        for (Json each : list.isObject() ? list.members() : list.items()) {
            all.holding(
                    list.isObject()
                            ? property(each.name(), types.get(each.name()), each, each)
                            : typed(each.get("name").text(), each));
        }
        return all.build();
    }

    private static XmlElement typed(String name, Json property) throws ProblemException {
        return property(name, property.get("type"), property.get("value"), property);
    }

    private static XmlElement property(String name, Json type, Json value, Json whole) throws ProblemException {
        JsonElements property = new JsonElements("property", whole).with("name", name);
        String guess = switch (value.value()) {
            case Boolean flag -> "bool";
            case Double number -> number == Math.rint(number) ? "int" : "float";
            case null, default -> value.isObject() ? "class" : value.isArray() ? "list" : "string";
        };
        property.with(type.isNull() ? TiledProperties.GUESSED_TYPE : "type", type.text(guess));
        if (whole != value) {
            property.with("propertytype", whole.get("propertytype").or(whole.get("propertyType")));
        }
        if (value.isObject()) {
            property.holding(properties(value, new Json("", null, value.file(), 0)));
        } else if (value.isArray()) {
            for (Json item : value.items()) {
                XmlElement element = item.isObject() ? typed("", item) : property("", item.get("type"), item, item);
                property.holding(new XmlElement(
                        "item", element.attributes(), element.content(), element.file(), element.line()));
            }
        } else {
            property.with("value", value.text(""));
        }
        return property.build();
    }

    private void addOldTileProperties() throws ProblemException {
        for (Json tile : json.get("tileproperties").members()) {
            XmlElement properties =
                    properties(tile, json.get("tilepropertytypes").get(tile.name()));
            build().children("tile").stream()
                    .filter(each -> each.attribute("id", "").equals(tile.name()))
                    .findFirst()
                    .ifPresentOrElse(
                            each -> each.content().add(properties),
                            () -> holding(new JsonElements("tile", tile)
                                    .with("id", tile.name())
                                    .holding(properties)
                                    .build()));
        }
    }
}
