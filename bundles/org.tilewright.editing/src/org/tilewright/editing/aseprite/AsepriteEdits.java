package org.tilewright.editing.aseprite;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.tilewright.aseprite.Aseprite;
import org.tilewright.assets.AsepriteArt;
import org.tilewright.assets.AsepriteNodes;
import org.tilewright.assets.AsepriteTilesets;
import org.tilewright.editing.OpenProject;
import org.tilewright.editing.Templates;
import org.tilewright.model.AsepriteSheet;
import org.tilewright.model.AsepriteSource;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.Node;
import org.tilewright.model.Tilemap;
import org.tilewright.model.Tileset;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.files.DocumentResource;
import org.tilewright.model.files.FileKind;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Overrides;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.tree.Sheets;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.Ids;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlReader;

/** The commands for nodes that show Aseprite files. Each is one step. */
public final class AsepriteEdits {
    private final OpenProject project;

    public AsepriteEdits(OpenProject project) {
        this.project = project;
    }

    /** A node for a file, in no scene yet. A file with tilemaps gets a tileset file, unless one follows it already. */
    public Node nodeFor(AssetPath path) throws ProblemException {
        Node node = Nodes.create(path.stem());
        Aseprite file = read(path);
        AsepriteNodes.show(
                node, path, file, file.hasTilemaps() ? Optional.of(tilesetFor(path, file)) : Optional.empty());
        return node;
    }

    /** Makes a source show another file. */
    public void setFile(AsepriteSource source, AssetPath path) throws ProblemException {
        AssetPath tileset = tilesetFor(path, read(path));
        project.history().edit("Change File", () -> {
            Overrides.set(source, ModelPackage.Literals.ASEPRITE_SOURCE__FILE, path);
            Overrides.set(source, ModelPackage.Literals.ASEPRITE_SOURCE__TILESET, tileset);
            project.assets().forget(path);
            if (source.eResource() instanceof DocumentResource scene) {
                project.assets().expandInstances(scene);
            }
        });
    }

    private Aseprite read(AssetPath path) throws ProblemException {
        Path file = project.files().fileOf(path);
        return Aseprite.decode(XmlReader.bytesOf(file), file);
    }

    private AssetPath tilesetFor(AssetPath path, Aseprite file) throws ProblemException {
        Optional<AssetPath> known = project.files().list(FileKind.TILESET).stream()
                .filter(each -> project.assets()
                        .document(each, Tileset.class)
                        .filter(tileset -> path.equals(tileset.getSource()))
                        .isPresent())
                .findFirst();
        return known.isPresent()
                ? known.get()
                : project.files()
                        .create(
                                FileKind.TILESET.pathFor(path.stem()),
                                AsepriteTilesets.create(Ids.random(), path.stem(), path, file));
    }

    /** The file's layers that have been painted in the scene, and so no longer follow it. */
    public static List<Tilemap> painted(AsepriteSource source) {
        return AsepriteNodes.layersOf(source).stream()
                .filter(AsepriteNodes::isPainted)
                .flatMap(node -> Nodes.component(node, Tilemap.class).stream())
                .toList();
    }

    /** Throws away what was painted on a layer, so that it follows the file again. */
    public void useFileTiles(Tilemap layer) {
        project.history()
                .edit("Use the File's Tiles", () -> project.assets().aseprite().restore(layer));
    }

    /** The file's tilesets, for {@link #addLayer} to choose from. */
    public List<AsepriteSheet> sheets(AsepriteSource source) {
        return Optional.ofNullable(source.getTileset()).flatMap(project.assets()::tileset).stream()
                .flatMap(tileset -> tileset.getSheets().stream())
                .filter(AsepriteSheet.class::isInstance)
                .map(AsepriteSheet.class::cast)
                .toList();
    }

    /** The names of the file's tags, for the source's tag to choose from. */
    public List<String> tags(AsepriteSource source) {
        return project.assets().aseprite().art(source.getFile()).stream()
                .flatMap(art -> art.file().tags().stream())
                .map(Aseprite.Tag::name)
                .distinct()
                .toList();
    }

    /** Adds a layer of the scene's own in front of the file's, on one of the file's tilesets, and returns its node. */
    public Node addLayer(AsepriteSource source, AsepriteSheet sheet) {
        Node owner = Nodes.of(source);
        Tilemap layer = Templates.layer();
        layer.setTileset(source.getTileset());
        layer.getSlots().add(new SheetRef(source.getTileset(), sheet.getId()).toSlot());
        layer.setGrid(Sheets.squares(sheet.getTileWidth(), sheet.getTileHeight()));
        layer.setCellSize(sheet.getTileWidth() / Nodes.pixelsPerUnit(owner));
        layer.setCollidable(true);
        project.assets()
                .aseprite()
                .art(source.getFile())
                .map(AsepriteArt::file)
                .ifPresent(file -> layer.setBounds(new CellRect(
                        0,
                        0,
                        Math.ceilDiv(file.width(), sheet.getTileWidth()),
                        Math.ceilDiv(file.height(), sheet.getTileHeight()))));
        Node node = Nodes.create(sheet.getName(), layer);
        node.setZ(Math.floor(owner.getChildren().stream()
                                        .mapToDouble(Node::getZ)
                                        .max()
                                        .orElse(0)
                                * 100
                        + 1.5)
                / 100);
        project.history().edit("Add Tile Layer", () -> owner.getChildren().add(node));
        return node;
    }
}
