package org.tilewright.ui.scene.canvas;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.tilewright.assets.ImageFiles;
import org.tilewright.editing.SceneSession;
import org.tilewright.editing.nodes.NodeEdits;
import org.tilewright.editing.nodes.NodeKind;
import org.tilewright.editing.nodes.PixelSize;
import org.tilewright.model.Node;
import org.tilewright.model.Tilemap;
import org.tilewright.model.files.FileKind;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.ProblemException;
import org.tilewright.ui.Imports;
import org.tilewright.ui.Studio;

/** What dropping files on a scene does. */
record SceneDrops(Studio studio, SceneSession session) {
    /** An Aseprite file counts as an image: it is shown as it is, and not imported. */
    void drop(List<Path> files, Vector2dc world) {
        Vector2dc at = session.nodeTool().snapped(world, session.isOn(SceneSession.Switch.SNAP));
        List<Path> levels = files.stream()
                .filter(file -> Imports.isImportable(file) && !ImageFiles.isImage(file.toString()))
                .toList();
        if (!levels.isEmpty()) {
            Imports.start(
                    studio,
                    levels,
                    scenes -> scenes.reversed().stream().limit(1).forEach(scene -> placeLevel(scene, at)));
        }
        files.stream().filter(file -> !levels.contains(file)).forEach(file -> studio.attempt(() -> place(file, at)));
        studio.editors().focus();
    }

    /** The editor may have closed while the import ran. */
    private void placeLevel(AssetPath scene, Vector2dc at) {
        if (studio.session().equals(Optional.of(session))
                && !scene.equals(session.resource().path())) {
            placeNode(scene, at.round(new Vector2d()));
            session.say("Placed " + scene.fileName() + " as an instance. Double-click it to paint on it.");
        } else {
            studio.editors().open(scene);
        }
    }

    private void place(Path file, Vector2dc at) throws ProblemException {
        String name = String.valueOf(file.getFileName());
        Optional<AssetPath> inside = session.project().files().pathOf(file);
        Optional<FileKind> kind = inside.flatMap(path -> FileKind.ofName(name));
        if (ImageFiles.isImage(name)) {
            placeNode(Imports.bringIn(session.project(), file), at);
        } else if (kind.equals(Optional.of(FileKind.SCENE))) {
            placeNode(inside.orElseThrow(), at);
        } else if (kind.equals(Optional.of(FileKind.TILESET))) {
            Node node = NodeKind.TILEMAP.create();
            session.project().history().edit("Add Tile Layer", () -> {
                new NodeEdits(session).add(node, at);
                Tilemap layer = Nodes.component(node, Tilemap.class).orElseThrow();
                PixelSize.keep(layer, session.project().assets(), () -> layer.setTileset(inside.orElseThrow()));
            });
        } else {
            session.say(
                    name + " cannot be placed. A scene takes images, maps, and this project's scenes and tilesets.");
        }
    }

    private void placeNode(AssetPath asset, Vector2dc at) {
        session.set(SceneSession.Switch.TILE_TOOL, false);
        new NodeEdits(session).place(asset, at);
    }
}
