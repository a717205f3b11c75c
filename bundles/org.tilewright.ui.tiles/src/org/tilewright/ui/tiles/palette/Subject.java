package org.tilewright.ui.tiles.palette;

import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import org.tilewright.assets.SheetArt;
import org.tilewright.editing.OpenProject;
import org.tilewright.editing.Templates;
import org.tilewright.editing.nodes.PixelSize;
import org.tilewright.editing.tilesets.TilesetEdits;
import org.tilewright.model.Sheet;
import org.tilewright.model.Tilemap;
import org.tilewright.model.Tileset;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.ProblemException;
import org.tilewright.ui.Work;
import org.tilewright.ui.form.Binding;

/** Whose sheets a palette offers: a layer's, or a tileset's. */
public record Subject(OpenProject project, Tilemap layer) {
    /** A tileset is shown through a layer that is in no scene. */
    public static Subject of(OpenProject project, AssetPath tileset) {
        Tilemap layer = Templates.layer();
        layer.setTileset(tileset);
        return new Subject(project, layer);
    }

    public boolean isInScene() {
        return layer.eContainer() != null;
    }

    public TilesetEdits edits() {
        return new TilesetEdits(project);
    }

    public Optional<Tileset> tileset() {
        return Optional.ofNullable(layer.getTileset()).flatMap(project.assets()::tileset);
    }

    public Optional<Sheet> sheet(SheetRef ref) {
        return project.assets().sheet(layer, ref);
    }

    public SheetArt art(SheetRef ref) {
        return project.assets().art(layer, List.of(ref)).sheets().getFirst();
    }

    /** Makes one undo step of a change to the layer's art, which the scene's pixel size follows. */
    public void change(String label, Work work) throws ProblemException {
        try {
            project.history()
                    .edit(
                            label,
                            () -> PixelSize.keep(layer, project.assets(), () -> {
                                try {
                                    work.run();
                                } catch (ProblemException e) {
                                    throw new UncheckedIOException(e);
                                }
                            }));
        } catch (UncheckedIOException e) {
            throw (ProblemException) e.getCause();
        }
    }

    /** A setter that the scene's pixel size follows. */
    public Binding.Setter following(Binding.Setter setter) {
        return (owner, attribute, value) ->
                PixelSize.keep(layer, project.assets(), () -> setter.set(owner, attribute, value));
    }
}
