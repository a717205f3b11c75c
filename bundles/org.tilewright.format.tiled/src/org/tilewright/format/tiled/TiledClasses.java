package org.tilewright.format.tiled;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.tilewright.format.Json;
import org.tilewright.model.values.FileNames;
import org.tilewright.model.values.Problem;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlElement;
import org.tilewright.model.xml.XmlReader;

/** The classes of the Tiled project that a map belongs to, with their members' default values. */
final class TiledClasses {
    /** How many folders above a map its project is looked for. */
    private static final int LEVELS = 6;

    private final TiledFiles files;
    private final Map<String, XmlElement> members = new HashMap<>();

    TiledClasses(TiledFiles files) {
        this.files = files;
    }

    /** A {@code properties} element. */
    Optional<XmlElement> membersOf(String className) {
        return Optional.ofNullable(members.get(className));
    }

    /** Reads the nearest project that lists the map's folder, or else the types that were exported beside the map. */
    void readFor(Path map) {
        Path file = map.toAbsolutePath().normalize();
        Path folder = file.getParent();
        for (int level = 0; folder != null && level < LEVELS; level++, folder = folder.getParent()) {
            for (Path project : projectsIn(folder)) {
                if (read(project, file)) {
                    return;
                }
            }
        }
        Stream.of("propertytypes.json", "objecttypes.xml", "objecttypes.json")
                .map(file::resolveSibling)
                .filter(Files::exists)
                .forEach(types -> read(types, file));
    }

    private static List<Path> projectsIn(Path folder) {
        String[] names =
                folder.toFile().list((in, name) -> FileNames.extension(name).equals("tiled-project"));
        return names == null
                ? List.of()
                : Stream.of(names).sorted().map(folder::resolve).toList();
    }

    /** Says whether the file is about the map. One that is damaged does not stop the map from being imported. */
    private boolean read(Path file, Path map) {
        try {
            byte[] bytes = files.resolver().read(file);
            if (!TiledFiles.isJson(bytes)) {
                readObjectTypes(XmlReader.read(bytes, file));
                return true;
            }
            Json json = Json.read(bytes, file);
            if (json.isObject() && !covers(json, map)) {
                return false;
            }
            String older = json.get("objectTypesFile").text("");
            Path types = files.resolver().locate(file, older);
            if (!older.isEmpty() && !FileNames.extension(types).equals("tiled-project")) {
                read(types, map);
            }
            for (Json type : (json.isObject() ? json.get("propertyTypes") : json).items()) {
                Json list = type.get("members").or(type.get("properties"));
                members.put(type.get("name").text(), JsonElements.properties(list, type.get("none")));
            }
        } catch (ProblemException e) {
            files.resolver()
                    .note(new Problem(
                            file,
                            e.problem().line(),
                            "not imported: class defaults, because "
                                    + e.problem().message()));
        }
        return true;
    }

    private boolean covers(Json project, Path map) throws ProblemException {
        List<Json> folders = project.get("folders").items();
        for (Json folder : folders) {
            if (map.startsWith(files.resolver().locate(project.file(), folder.text()))) {
                return true;
            }
        }
        return folders.isEmpty();
    }

    private void readObjectTypes(XmlElement root) throws ProblemException {
        for (XmlElement type : root.children("objecttype")) {
            members.put(type.required("name"), type);
        }
    }
}
