package org.tilewright.ui.scene.sections;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.tilewright.assets.AsepriteNodes;
import org.tilewright.editing.SceneSession;
import org.tilewright.editing.aseprite.AsepriteEdits;
import org.tilewright.model.AsepriteLayer;
import org.tilewright.model.AsepriteSource;
import org.tilewright.model.ModelPackage.Literals;
import org.tilewright.model.Node;
import org.tilewright.model.Tilemap;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Overrides;
import org.tilewright.model.values.AssetPath;
import org.tilewright.ui.Studio;
import org.tilewright.ui.form.Row;
import org.tilewright.ui.form.Rows;
import org.tilewright.ui.form.Tool;

/** The Inspector's rows for a node that shows an Aseprite file, and for each of that file's layers. */
record AsepriteRows(Studio studio, SceneSession session) {
    private AsepriteEdits edits() {
        return new AsepriteEdits(session.project());
    }

    void addTo(Rows rows, AsepriteSource source) {
        List<AsepriteSource> owner = List.of(source);
        rows.values(owner, List.of(Literals.ASEPRITE_SOURCE__FILE), (object, attribute, value) -> {
                    if (value instanceof AssetPath path) {
                        studio.attempt(() -> edits().setFile(source, path));
                    }
                })
                .values(owner, Literals.ASEPRITE_SOURCE__FRAME, Literals.ASEPRITE_SOURCE__ANIMATE);
        if (source.isAnimate()) {
            List<String> tags = Stream.concat(Stream.of("Every frame"), edits().tags(source).stream())
                    .toList();
            rows.add(new Row.Choice(
                    "Tag",
                    tags,
                    Math.max(0, tags.lastIndexOf(source.getTag())),
                    index -> set("Set Tag", source, Literals.ASEPRITE_SOURCE__TAG, index == 0 ? "" : tags.get(index))));
        }
        for (Node layer : AsepriteNodes.layersOf(source).reversed()) {
            rows.add(new Row.Switch(
                    layer.getName(),
                    layer.isVisible(),
                    on -> set(on ? "Show" : "Hide", layer, Literals.NODE__VISIBLE, on)));
        }
        if (Nodes.isInstanced(source)) {
            return;
        }
        AsepriteEdits.painted(source).forEach(layer -> addPainted(rows, layer));
        if (!edits().sheets(source).isEmpty()) {
            rows.buttons(Tool.menu(
                    "add",
                    "Add a Layer On\u2026",
                    () -> edits().sheets(source).stream()
                            .map(sheet -> new Tool(
                                    "tileset",
                                    sheet.getName(),
                                    () -> session.select(List.of(edits().addLayer(source, sheet)))))
                            .toList()));
        }
    }

    void addTo(Rows rows, AsepriteLayer part) {
        Node node = Nodes.of(part);
        Nodes.component(node, Tilemap.class)
                .filter(layer -> AsepriteNodes.isPainted(node) && !Nodes.isInstanced(node))
                .ifPresentOrElse(
                        layer -> addPainted(rows, layer), () -> rows.note("This layer follows its Aseprite file."));
    }

    private void addPainted(Rows rows, Tilemap layer) {
        rows.note("Painted here: " + Nodes.of(layer).getName())
                .buttons(new Tool("reset", "Use the File's Tiles", () -> edits().useFileTiles(layer)));
    }

    private void set(String label, EObject owner, EAttribute attribute, Object value) {
        session.project().history().edit(label, () -> Overrides.set(owner, attribute, value));
    }
}
