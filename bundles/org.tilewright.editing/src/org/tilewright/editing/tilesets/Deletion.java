package org.tilewright.editing.tilesets;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tilewright.editing.OpenProject;
import org.tilewright.editing.paint.CellSet;
import org.tilewright.editing.paint.Stamp;
import org.tilewright.model.BakedSheet;
import org.tilewright.model.ImageCollection;
import org.tilewright.model.Sheet;
import org.tilewright.model.StampLayer;
import org.tilewright.model.Tilemap;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetPart;
import org.tilewright.model.WangSet;
import org.tilewright.model.WangTerrain;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Chunk;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.tree.TerrainRef;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.ProblemException;
import org.tilewright.tiles.terrain.LayerEditor;
import org.tilewright.tiles.terrain.TerrainSet;

/** Deleting tiles, a sheet or a terrain: how many cells use it, and the one step that empties them and removes it. */
public final class Deletion {
    private final OpenProject project;
    private final String what;
    private final Runnable removal;
    private final Map<Tilemap, CellSet> used = new LinkedHashMap<>();

    /** Finds the cells of a layer that go. */
    private interface Search {
        CellSet in(Tilemap layer);
    }

    private Deletion(OpenProject project, String what, List<EObject> users, Search search, Runnable removal) {
        this.project = project;
        this.what = what;
        this.removal = removal;
        for (EObject user : users) {
            if (user instanceof Tilemap layer) {
                used.put(layer, search.in(layer));
            }
        }
        used.values().removeIf(CellSet::isEmpty);
    }

    /**
     * Deletes tiles' settings, rules and places in groups and stamps. A collection loses their pictures too; the art of
     * a grid stays where it is. A baked sheet's tiles go only all together.
     *
     * @throws ProblemException if a scene cannot be read, so that its cells could not be counted
     */
    public static Deletion ofTiles(OpenProject project, TileSelection selection) throws ProblemException {
        Sheet sheet = project.assets().sheet(selection.sheet()).orElseThrow();
        if (sheet instanceof BakedSheet) {
            return ofSheet(project, selection.sheet());
        }
        Set<Integer> doomed = Set.copyOf(selection.addresses());
        return ofTiles(
                project,
                selection.sheet(),
                doomed.size() == 1 ? "this tile" : "these " + doomed.size() + " tiles",
                doomed::contains,
                () -> {
                    if (sheet instanceof ImageCollection collection) {
                        collection.getPictures().removeIf(picture -> doomed.contains(picture.getNumber()));
                    }
                });
    }

    public static Deletion ofSheet(OpenProject project, SheetRef ref) throws ProblemException {
        Sheet sheet = project.assets().sheet(ref).orElseThrow();
        return ofTiles(project, ref, sheet.getName(), address -> true, () -> remove(project, ref.tileset(), sheet));
    }

    private static Deletion ofTiles(
            OpenProject project, SheetRef ref, String what, IntPredicate doomed, Runnable removal)
            throws ProblemException {
        Sheet sheet = project.assets().sheet(ref).orElseThrow();
        IntUnaryOperator mapping = address -> doomed.test(address) ? TileUsers.GONE : address;
        List<EObject> users = TileUsers.load(project);
        Search search = layer -> {
            CellGrid left = TileUsers.remapped(layer.getCells(), layer.getSlots(), ref, mapping);
            CellSet cells = new CellSet();
            left.forEachChange(
                    layer.getCells(),
                    (chunkX, chunkY, before, after) -> CellRect.ofBlock(chunkX, chunkY, Chunk.SHIFT)
                            .forEach((x, y) -> {
                                if (before != null && before.get(x, y) != left.get(x, y)) {
                                    cells.add(new CellPoint(x, y));
                                }
                            }));
            return cells;
        };
        return new Deletion(project, what, users, search, () -> {
            TileUsers.remapOutside(
                    users.stream().filter(StampLayer.class::isInstance).toList(), ref, mapping);
            TileUsers.remapInside(sheet, mapping);
            removal.run();
            if (project.paintBox().brush().stamp().addressesIn(ref).stream().anyMatch(doomed::test)) {
                project.paintBox().changeBrush(brush -> brush.withStamp(Stamp.NONE));
            }
        });
    }

    /** Deletes a terrain. The tiles that its rules name stay in their sheet. */
    public static Deletion ofTerrain(OpenProject project, TerrainRef ref) throws ProblemException {
        TilesetPart terrain =
                new TerrainEdits(project, ref.tileset()).terrain(ref.terrain()).orElseThrow();
        if (terrain instanceof BakedSheet) {
            return ofSheet(project, new SheetRef(ref.tileset(), ref.terrain()));
        }
        Search search = layer -> {
            CellSet cells = new CellSet();
            if (layer.getSlots().stream().anyMatch(slot -> slot.getTileset().equals(ref.tileset()))) {
                project.assets().editor(layer).forEachCellOf(ref, (x, y) -> cells.add(new CellPoint(x, y)));
            }
            return cells;
        };
        return new Deletion(
                project,
                terrain.getName(),
                TileUsers.load(project),
                search,
                () -> remove(project, ref.tileset(), terrain));
    }

    private static void remove(OpenProject project, AssetPath path, TilesetPart part) {
        TerrainSet.terrainsOf(project.assets().tileset(path).orElseThrow())
                .forEach(other -> TerrainSet.joinsOf(other).remove(part.getId()));
        if (part.eContainer() instanceof WangSet set) {
            List<WangTerrain> before = List.copyOf(set.getTerrains());
            EcoreUtil.remove(before.size() == 1 ? set : part);
            TerrainEdits.renumber(set, before);
        } else {
            EcoreUtil.remove(part);
        }
    }

    public long cells() {
        return used.values().stream().mapToLong(CellSet::size).sum();
    }

    /** How many layers have any of the cells. */
    public int maps() {
        return used.size();
    }

    /** What to ask before {@link #apply}. */
    public String question() {
        return "Delete " + what + "? "
                + (used.isEmpty()
                        ? "No map uses it."
                        : String.format(
                                Locale.ROOT,
                                "That empties %,d cell%s on %d map%s.",
                                cells(),
                                cells() == 1 ? "" : "s",
                                maps(),
                                maps() == 1 ? "" : "s"));
    }

    /** Call it before the project changes in any other way. What is left around the cells is retiled. */
    public void apply() {
        project.history().edit("Delete", () -> {
            used.forEach((layer, cells) -> {
                LayerEditor editor = project.assets().editor(layer);
                cells.forEachRect(CellRect.ALL, rect -> editor.fill(rect, Cell.EMPTY, false));
                editor.content().applyTo(layer);
            });
            removal.run();
            // The terrains are read again first, so that no cell is given a tile that has just gone.
            project.files().loaded().stream()
                    .filter(file -> file.document() instanceof Tileset)
                    .forEach(file -> project.assets().forget(file.path()));
            used.forEach((layer, cells) -> {
                LayerEditor editor = project.assets().editor(layer);
                cells.forEachRect(CellRect.ALL, editor::retile);
                editor.content().applyTo(layer);
            });
        });
    }
}
