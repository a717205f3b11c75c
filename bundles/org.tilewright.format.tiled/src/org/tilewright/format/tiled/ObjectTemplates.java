package org.tilewright.format.tiled;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlContent;
import org.tilewright.model.xml.XmlElement;

/** Fills in what objects take from their templates. */
final class ObjectTemplates {
    private static final int MAX_DEPTH = 16;
    private static final Set<String> SHAPES = Set.of("ellipse", "point", "capsule", "polygon", "polyline", "text");

    private final TiledFiles files;
    private final TilesetReader tilesets;
    private final MapSpace space;
    private final TileTable mapTiles;

    /** @param tiles the table that its gid counts in: its own map's, or its template's if the gid comes from there */
    record Whole(XmlElement object, TileTable tiles) {}

    ObjectTemplates(TiledFiles files, TilesetReader tilesets, MapSpace space, TileTable mapTiles) {
        this.files = files;
        this.tilesets = tilesets;
        this.space = space;
        this.mapTiles = mapTiles;
    }

    Whole resolve(XmlElement object) throws ProblemException {
        return resolve(object, mapTiles, List.of());
    }

    private Whole resolve(XmlElement object, TileTable tiles, List<Path> within) throws ProblemException {
        if (object.attribute("template").isEmpty()) {
            return new Whole(object, tiles);
        }
        XmlElement template = files.follow(object, "template", "template");
        if (within.contains(template.file())) {
            throw object.problem("the template " + object.required("template") + " includes itself");
        }
        if (within.size() >= MAX_DEPTH) {
            throw object.problem("templates are nested deeper than the limit of " + MAX_DEPTH);
        }
        Whole inherited = resolve(
                template.child("object").orElseThrow(() -> template.problem("the template has no object")),
                tilesets.table(template, space),
                Stream.concat(within.stream(), Stream.of(template.file())).toList());
        List<XmlElement.Attribute> attributes = new ArrayList<>(object.attributes());
        inherited.object().attributes().stream()
                .filter(each -> !each.name().equals("id"))
                .forEach(attributes::add);
        boolean ownShape = object.children().stream().anyMatch(child -> SHAPES.contains(child.name()));
        List<XmlContent> content = new ArrayList<>();
        inherited.object().children().stream()
                .filter(child -> !(ownShape && SHAPES.contains(child.name())))
                .forEach(content::add);
        content.addAll(object.children());
        return new Whole(
                new XmlElement("object", attributes, content, object.file(), object.line()),
                object.attribute("gid").isPresent() ? tiles : inherited.tiles());
    }
}
