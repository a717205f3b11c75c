package org.tilewright.ui.tiles.palette;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tilewright.model.GridSheet;
import org.tilewright.model.Instance;
import org.tilewright.model.files.FileKind;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.ProblemException;
import org.tilewright.ui.Imports;
import org.tilewright.ui.Studio;
import org.tilewright.ui.form.Row;
import org.tilewright.ui.form.Tool;
import org.tilewright.ui.widgets.Chooser;

/** The ways to give a palette's subject a sheet: from an image or a tileset, chosen or dropped. */
record SheetIntake(Studio studio, SheetTabs tabs) {
    /** What to offer in place of a palette that has no sheet. */
    List<Row> advice() {
        Optional<Subject> found = tabs.subject();
        if (found.isEmpty()) {
            return studio.session().isEmpty()
                    ? List.of(new Row.Note("Open a scene to paint on it."))
                    : List.of(
                            new Row.Note(
                                    hasInstances()
                                            ? "This scene has no tile layer of its own. Double-click a level or "
                                                    + "a prefab in it to paint that."
                                            : "This scene has no tile layer."),
                            new Row.Buttons(List.of(Tool.command("add", "Add Layer", "addLayer"))));
        }
        Subject it = found.get();
        List<Tool> tools = new ArrayList<>(List.of(new Tool("image", "Choose an Image\u2026", this::chooseImage)));
        if (it.isInScene()) {
            tools.add(new Tool("tileset", "Choose a Tileset\u2026", () -> {
                Optional<AssetPath> path = Chooser.asset(
                        studio.shell(), "Choose a Tileset", it.project().files(), List.of("tileset"));
                if (path.isPresent()) {
                    useTileset(it, path.get());
                }
            }));
        }
        if (it.layer().getTileset() == null) {
            tools.add(new Tool("add", "Empty Tileset", () -> it.edits().useEmptyTileset(it.layer())));
        }
        boolean broken = it.layer().getTileset() != null && it.tileset().isEmpty();
        return List.of(
                new Row.Note(
                        broken
                                ? it.layer().getTileset() + " cannot be read. Problems says why."
                                : "Drop a sheet of tiles here, from Assets or from any folder."),
                new Row.Buttons(tools));
    }

    private boolean hasInstances() {
        return studio.session().stream()
                .flatMap(session -> session.scene().getRoot().getChildren().stream())
                .anyMatch(node -> Nodes.has(node, Instance.class));
    }

    void chooseImage() throws ProblemException {
        Optional<Path> file = tabs.subject()
                .flatMap(found -> Chooser.image(studio.shell(), found.project().files())
                        .map(found.project().files()::fileOf));
        if (file.isPresent()) {
            drop(file.get());
        }
    }

    void drop(Path file) throws ProblemException {
        Subject found =
                tabs.subject().orElseThrow(() -> new ProblemException(file, 0, "add a tile layer to use it on first"));
        Optional<AssetPath> tileset = found.project()
                .files()
                .pathOf(file)
                .filter(path -> FileKind.ofName(path.fileName()).equals(Optional.of(FileKind.TILESET)));
        if (tileset.isPresent() && found.isInScene()) {
            useTileset(found, tileset.get());
        } else {
            List<SheetRef> added = new ArrayList<>();
            found.change(
                    "Add Sheet",
                    () -> added.add(found.edits().useImage(found.layer(), Imports.bringIn(found.project(), file))));
            tabs.showSheet(added.getFirst());
            tabs.sheet()
                    .filter(GridSheet.class::isInstance)
                    .map(GridSheet.class::cast)
                    .ifPresent(cut -> studio.messages()
                            .say("Cut into %d \u00d7 %d tiles of %d \u00d7 %d pixels. The Sheet page corrects that."
                                    .formatted(
                                            cut.getColumns(), cut.getRows(), cut.getTileWidth(), cut.getTileHeight())));
        }
    }

    private static void useTileset(Subject found, AssetPath path) throws ProblemException {
        found.change("Set Tileset", () -> found.layer().setTileset(path));
    }
}
