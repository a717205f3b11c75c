package org.tilewright.assets;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.tilewright.model.Grid;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Sheet;
import org.tilewright.model.Tilemap;
import org.tilewright.model.Tileset;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.grid.LayerSpace;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Placement;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.Problem;
import org.tilewright.model.values.ProblemException;

/**
 * A project's art, read when first needed and kept until it changes. What cannot be read becomes a {@link Problem}, and
 * never an exception. It belongs to the thread that owns the project's files.
 */
public final class Assets {
    private final ProjectFiles files;
    private final Map<AssetPath, Optional<Pixels>> images = new HashMap<>();
    private final Map<SheetRef, SheetArt> sheets = new HashMap<>();
    private final Map<AssetPath, Problem> problems = new TreeMap<>();
    private Runnable problemListener = () -> {};

    public Assets(ProjectFiles files) {
        this.files = files;
    }

    public ProjectFiles files() {
        return files;
    }

    /** What could not be read, of all that has been asked for. */
    public List<Problem> problems() {
        return List.copyOf(problems.values());
    }

    /** Sets who is told when {@link #problems} changes. */
    public void onProblems(Runnable listener) {
        problemListener = listener;
    }

    /** Drops what was made from an image or a tileset, after it has changed on disk or in the model. */
    public void forget(AssetPath path) {
        boolean image = images.remove(path) != null;
        sheets.entrySet()
                .removeIf(sheet -> sheet.getKey().tileset().equals(path)
                        || image && sheet.getValue().uses(path));
        if (problems.remove(path) != null) {
            problemListener.run();
        }
    }

    public Optional<Pixels> image(AssetPath path) {
        return images.computeIfAbsent(path, key -> {
            try {
                return Optional.of(ImageFiles.read(files.fileOf(path)));
            } catch (ProblemException e) {
                report(path, e.problem());
                return Optional.empty();
            }
        });
    }

    public Optional<Tileset> tileset(AssetPath path) {
        try {
            return problems.containsKey(path) && files.ifLoaded(path).isEmpty()
                    ? Optional.empty()
                    : Optional.of(files.load(path, Tileset.class));
        } catch (ProblemException e) {
            report(path, e.problem());
            return Optional.empty();
        }
    }

    public Optional<Sheet> sheet(SheetRef ref) {
        return tileset(ref.tileset())
                .flatMap(tileset -> tileset.getSheets().stream()
                        .filter(sheet -> sheet.getId().equals(ref.sheet()))
                        .findFirst());
    }

    public SheetArt art(SheetRef ref) {
        return sheets.computeIfAbsent(
                ref,
                key -> sheet(ref).map(sheet -> SheetArt.of(sheet, this::image)).orElse(SheetArt.NONE));
    }

    /** The art of a layer with these slots, which may be more than it has yet. */
    public LayerArt art(Tilemap layer, List<SheetRef> slots) {
        return new LayerArt(
                GridGeometry.of(grid(layer)), slots.stream().map(this::art).toList());
    }

    /** The grid in force: the layer's own, else its tileset's, else the default. */
    public Grid grid(Tilemap layer) {
        return Optional.ofNullable(layer.getGrid())
                .or(() -> Optional.ofNullable(layer.getTileset())
                        .flatMap(this::tileset)
                        .map(Tileset::getGrid))
                .orElseGet(ModelFactory.eINSTANCE::createGrid);
    }

    public LayerSpace space(Tilemap layer) {
        return LayerSpace.of(
                layer,
                GridGeometry.of(grid(layer)),
                Placement.of(Nodes.of(layer)).toWorld());
    }

    private void report(AssetPath path, Problem problem) {
        if (!problem.equals(problems.put(path, problem))) {
            problemListener.run();
        }
    }
}
