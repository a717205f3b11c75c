package org.tilewright.format.tiled.export;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.eclipse.core.runtime.IProgressMonitor;
import org.tilewright.assets.Assets;
import org.tilewright.format.Exporter;
import org.tilewright.model.Scene;
import org.tilewright.model.values.Numbers;
import org.tilewright.model.values.Points;
import org.tilewright.model.values.ProblemException;

/** Writes a scene as a Tiled map in JSON. */
public final class TmjExporter implements Exporter {
    private static final Map<String, String> LAYER_TYPES =
            Map.of("layer", "tilelayer", "objectgroup", "objectgroup", "imagelayer", "imagelayer", "group", "group");

    /** By the name of an element, the array that holds those. */
    private static final Map<String, String> ARRAYS = Map.of(
            "tileset",
            "tilesets",
            "tile",
            "tiles",
            "object",
            "objects",
            "wangcolor",
            "colors",
            "wangtile",
            "wangtiles",
            "chunk",
            "chunks");

    /** What JSON states even where XML leaves it to the default. */
    private static final Map<String, Object> LAYER_DEFAULTS =
            new TreeMap<>(Map.of("opacity", 1, "visible", true, "x", 0, "y", 0));

    private static final Map<String, Object> OBJECT_DEFAULTS =
            new TreeMap<>(Map.of("name", "", "type", "", "width", 0, "height", 0, "rotation", 0, "visible", true));

    @Override
    public Result write(Scene scene, Assets assets, Path target, IProgressMonitor monitor) throws ProblemException {
        return new MapWriter(scene, new Output(assets, target)).write(monitor, map -> {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (JsonGenerator json = new JsonFactory().createGenerator(bytes)) {
                json.setPrettyPrinter(new DefaultPrettyPrinter()
                        .withObjectIndenter(new DefaultIndenter(" ", "\n"))
                        .withArrayIndenter(null));
                write(membersOf(map), json);
                json.writeRaw('\n');
            } catch (IOException cannotHappenInMemory) {
                throw new UncheckedIOException(cannotHappenInMemory);
            }
            return bytes.toByteArray();
        });
    }

    private static Map<String, Object> membersOf(Element element) {
        Map<String, Object> members = new LinkedHashMap<>(element.attributes());
        Map<String, List<Object>> arrays = new LinkedHashMap<>();
        String name = element.name();
        if (LAYER_TYPES.containsKey(name)) {
            members.put("type", LAYER_TYPES.get(name));
            LAYER_DEFAULTS.forEach(members::putIfAbsent);
        }
        switch (name) {
            case "map" -> {
                members.put("type", name);
                arrays.put("tilesets", new ArrayList<>());
                arrays.put("layers", new ArrayList<>());
            }
            case "object" -> OBJECT_DEFAULTS.forEach(members::putIfAbsent);
            case "objectgroup" -> arrays.put("objects", new ArrayList<>());
            case "imagelayer" -> members.put("image", "");
            case "text" -> members.put("text", element.content());
            case "data", "chunk" -> {
                if (element.children().isEmpty()) {
                    members.put("data", element.content());
                }
            }
            default -> {}
        }
        for (Element child : element.children()) {
            String array =
                    LAYER_TYPES.containsKey(child.name()) && !name.equals("tile") ? "layers" : ARRAYS.get(child.name());
            if (array == null) {
                putChild(child, members);
            } else {
                arrays.computeIfAbsent(array, key -> new ArrayList<>()).add(membersOf(child));
            }
        }
        members.putAll(arrays);
        return members;
    }

    private static void putChild(Element child, Map<String, Object> members) {
        switch (child.name()) {
            case "data" -> members.putAll(membersOf(child));
            case "image" ->
                child.attributes()
                        .forEach((key, value) -> members.put(
                                key.equals("source")
                                        ? "image"
                                        : key.equals("trans") ? "transparentcolor" : "image" + key,
                                key.equals("trans") ? "#" + value : value));
            case "properties", "animation", "wangsets" ->
                members.put(
                        child.name(),
                        child.children().stream().map(TmjExporter::membersOf).toList());
            case "ellipse", "point" -> members.put(child.name(), true);
            case "polygon", "polyline" ->
                members.put(
                        child.name(),
                        ((Points) child.attributes().get("points"))
                                .list().stream()
                                        .map(point -> new TreeMap<>(Map.of("x", point.x(), "y", point.y())))
                                        .toList());
            default -> members.put(child.name(), membersOf(child));
        }
    }

    private static void write(Object value, JsonGenerator json) throws IOException {
        switch (value) {
            case Map<?, ?> members -> {
                json.writeStartObject();
                for (Map.Entry<?, ?> member : members.entrySet()) {
                    json.writeFieldName(String.valueOf(member.getKey()));
                    write(Objects.requireNonNull(member.getValue()), json);
                }
                json.writeEndObject();
            }
            case List<?> items -> {
                json.writeStartArray();
                for (Object item : items) {
                    write(Objects.requireNonNull(item), json);
                }
                json.writeEndArray();
            }
            case int[][] rows -> {
                json.writeStartArray();
                for (int[] row : rows) {
                    for (int id : row) {
                        json.writeNumber(Integer.toUnsignedLong(id));
                    }
                }
                json.writeEndArray();
            }
            case Boolean flag -> json.writeBoolean(flag);
            case Number number -> json.writeNumber(Numbers.format(number.doubleValue()));
            default -> json.writeString(value.toString());
        }
    }
}
