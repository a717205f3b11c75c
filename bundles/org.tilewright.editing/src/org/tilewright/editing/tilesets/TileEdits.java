package org.tilewright.editing.tilesets;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.Nullable;
import org.tilewright.assets.Pixels;
import org.tilewright.assets.SheetArt;
import org.tilewright.editing.OpenProject;
import org.tilewright.model.CollisionRole;
import org.tilewright.model.CollisionShape;
import org.tilewright.model.ColorSheet;
import org.tilewright.model.Grid;
import org.tilewright.model.GridSheet;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.Property;
import org.tilewright.model.RuleTerrain;
import org.tilewright.model.Scene;
import org.tilewright.model.Sheet;
import org.tilewright.model.Tile;
import org.tilewright.model.TileFrame;
import org.tilewright.model.TileGroup;
import org.tilewright.model.Tileset;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.files.AttributeText;
import org.tilewright.model.files.FileKind;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.tree.Features;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.tree.Sheets;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.FrameList;
import org.tilewright.model.values.Ids;
import org.tilewright.model.values.Points;
import org.tilewright.tiles.sheets.ArtFit;

/** The commands that change what tiles are. Each is one step, and applies to every selected tile. */
public final class TileEdits {
    private final OpenProject project;

    public TileEdits(OpenProject project) {
        this.project = project;
    }

    private Sheet sheetOf(SheetRef ref) {
        return project.assets().sheet(ref).orElseThrow();
    }

    private static Tile blank(int address) {
        Tile tile = ModelFactory.eINSTANCE.createTile();
        tile.setAddress(address);
        return tile;
    }

    /** The settings of the selected tiles, to read only. A tile without any of its own gets the defaults. */
    public List<Tile> read(TileSelection selection) {
        return project.assets()
                .sheet(selection.sheet())
                .map(sheet -> read(sheet, selection.addresses()))
                .orElse(List.of());
    }

    private static List<Tile> read(Sheet sheet, List<Integer> addresses) {
        Map<Integer, Tile> own = new HashMap<>();
        sheet.getTiles().forEach(tile -> own.putIfAbsent(tile.getAddress(), tile));
        return addresses.stream()
                .map(address -> Sheets.settingsAddress(sheet, address))
                .distinct()
                .map(address -> own.computeIfAbsent(address, TileEdits::blank))
                .toList();
    }

    /**
     * Changes each selected tile's settings. A tile that is given a shape, or is made to block, turns Collidable on for
     * every layer of the project that uses its tileset.
     */
    public void edit(String label, TileSelection selection, Consumer<Tile> change) {
        project.history().edit(label, () -> {
            if (apply(sheetOf(selection.sheet()), selection.addresses(), change)) {
                makeCollidable(selection.sheet().tileset());
            }
        });
    }

    /**
     * Says whether any tile now collides in a way that it did not. Only tiles with settings of their own are listed.
     */
    static boolean apply(Sheet sheet, List<Integer> addresses, Consumer<Tile> change) {
        boolean collides = false;
        List<Tile> fresh = new ArrayList<>();
        Set<Tile> plain = new HashSet<>();
        for (Tile tile : read(sheet, addresses)) {
            boolean passable = tile.getCollision() == CollisionShape.NONE;
            CollisionRole role = tile.getRole();
            change.accept(tile);
            collides |= tile.getCollision() != CollisionShape.NONE
                    && (passable || role == CollisionRole.AREA && tile.getRole() != role);
            if (!(sheet instanceof ColorSheet) && EcoreUtil.equals(tile, blank(tile.getAddress()))) {
                plain.add(tile);
            } else if (tile.eContainer() == null) {
                fresh.add(tile);
            }
        }
        sheet.getTiles().removeAll(plain);
        for (Tile tile : fresh) {
            int found = Collections.binarySearch(sheet.getTiles(), tile, Comparator.comparingInt(Tile::getAddress));
            sheet.getTiles().add(found < 0 ? -found - 1 : found, tile);
        }
        return collides;
    }

    private void makeCollidable(AssetPath tileset) {
        project.files().list(FileKind.SCENE).stream()
                .flatMap(path -> project.assets().document(path, Scene.class).stream())
                .flatMap(scene -> Nodes.layers(scene.getRoot()).stream())
                .filter(layer -> tileset.equals(layer.getTileset())
                        || layer.getSlots().stream()
                                .anyMatch(slot -> slot.getTileset().equals(tileset)))
                .forEach(layer -> layer.setCollidable(true));
    }

    /**
     * Sets an attribute, or with null puts its default back. Making a tile without a shape one-way or an area gives it
     * one.
     */
    public void set(TileSelection selection, EAttribute attribute, @Nullable Object value) {
        edit("Edit Tiles", selection, tile -> {
            if (value == null) {
                tile.eUnset(attribute);
                return;
            }
            tile.eSet(attribute, value);
            if (attribute == ModelPackage.Literals.TILE__ROLE && tile.getCollision() == CollisionShape.NONE) {
                tile.setCollision(CollisionShape.FULL);
            }
        });
    }

    public void fitToArt(TileSelection selection) {
        edit(
                "Fit to the Art",
                selection,
                fitter(
                        project.assets().art(selection.sheet()),
                        ((Tileset) sheetOf(selection.sheet()).eContainer()).getGrid()));
    }

    static Consumer<Tile> fitter(SheetArt art, Grid grid) {
        GridGeometry geometry = GridGeometry.of(grid);
        return tile -> {
            Pixels pixels = art.tile(tile.getAddress());
            if (pixels != null) {
                ArtFit.apply(pixels, geometry, tile);
            }
        };
    }

    public void setRamp(TileSelection selection, Ramp ramp) {
        SheetArt art = project.assets().art(selection.sheet());
        edit("Set Ramp", selection, tile -> {
            Pixels pixels = art.tile(tile.getAddress());
            if (pixels != null) {
                tile.setCollision(CollisionShape.OUTLINES);
                replace(tile.getOutlines(), List.of(ramp.on(pixels.width(), pixels.height())));
            }
        });
    }

    /**
     * Sets the outlines, the occluders or the navigation shapes. Outlines become the collision, or with none, end it.
     */
    public void setPolygons(TileSelection selection, EAttribute which, List<Points> polygons) {
        edit("Edit Shape", selection, tile -> {
            replace(Features.list(tile, which), List.<Object>copyOf(polygons));
            if (which == ModelPackage.Literals.TILE__OUTLINES) {
                tile.setCollision(polygons.isEmpty() ? CollisionShape.NONE : CollisionShape.OUTLINES);
            }
        });
    }

    /** Leaves a list that is already so alone, so that no empty step is made. */
    static <T> void replace(List<T> list, List<T> values) {
        if (!list.equals(values)) {
            list.clear();
            list.addAll(values);
        }
    }

    /** Gives each tile a copy of a property, in place of any of its name. */
    public void setProperty(TileSelection selection, Property property) {
        edit(
                "Set Property",
                selection,
                tile -> tile.getProperties().stream()
                        .filter(old -> old.getName().equals(property.getName()))
                        .findFirst()
                        .ifPresentOrElse(
                                old -> tile.getProperties()
                                        .set(tile.getProperties().indexOf(old), EcoreUtil.copy(property)),
                                () -> tile.getProperties().add(EcoreUtil.copy(property))));
    }

    public void removeProperty(TileSelection selection, String name) {
        edit(
                "Remove Property",
                selection,
                tile -> tile.getProperties().removeIf(old -> old.getName().equals(name)));
    }

    /**
     * Makes each tile show itself and then some more frames, or with none makes it still. The frames are given for the
     * first tile; the others' lie the same way from them, so that a block of tiles animates as one.
     */
    public void animate(TileSelection selection, List<Integer> extraFrames) {
        Sheet sheet = sheetOf(selection.sheet());
        edit("Set Animation", selection, tile -> {
            tile.getFrames().clear();
            int shift = tile.getAddress() - selection.addresses().getFirst();
            Stream.concat(Stream.of(tile.getAddress()), extraFrames.stream().map(address -> address + shift))
                    .filter(address -> !extraFrames.isEmpty() && Sheets.indexOf(sheet, address) >= 0)
                    .forEach(address -> {
                        TileFrame frame = ModelFactory.eINSTANCE.createTileFrame();
                        frame.setAddress(address);
                        tile.getFrames().add(frame);
                    });
        });
    }

    /** Sets one frame's own duration in milliseconds, or with 0 leaves it to the rate. */
    public void setDuration(TileSelection selection, int frame, int milliseconds) {
        edit(
                "Set Duration",
                selection,
                tile -> tile.getFrames().stream().skip(frame).limit(1).forEach(it -> it.setDuration(milliseconds)));
    }

    /** Makes a block that was dragged in the palette one large tile: its top-left one. Returns that tile. */
    public TileSelection mergeIntoLargeTile(TileSelection selection) {
        GridSheet sheet = (GridSheet) sheetOf(selection.sheet());
        CellRect block = selection.addresses().stream()
                .map(address -> Sheets.indexOf(sheet, address))
                .map(index -> new CellRect(index % sheet.getColumns(), index / sheet.getColumns(), 1, 1))
                .reduce(CellRect.NONE, CellRect::union);
        TileSelection first = TileSelection.of(
                selection.sheet(), Sheets.addressAt(sheet, block.y() * sheet.getColumns() + block.x()));
        int most = (int) AttributeText.max(ModelPackage.Literals.TILE__SPAN_COLUMNS);
        edit("Make Large Tile", first, tile -> {
            tile.setSpanColumns(Math.min(most, block.width()));
            tile.setSpanRows(Math.min(most, block.height()));
        });
        return first;
    }

    /** Keeps a selection, which must not be empty, by name. Its first tile is the icon. */
    public TileGroup addGroup(String name, TileSelection selection) {
        TileGroup group = ModelFactory.eINSTANCE.createTileGroup();
        group.setName(name);
        group.setTiles(new FrameList(
                selection.addresses().stream().limit(FrameList.MAX_FRAMES).toList()));
        group.setIcon(selection.addresses().getFirst());
        project.history()
                .edit("Add Group", () -> sheetOf(selection.sheet()).getGroups().add(group));
        return group;
    }

    /**
     * Gives a sheet the tile settings and groups of another that is laid out the same way, in place of its own, and a
     * copy of each terrain of rules that lies wholly on that one.
     */
    public void copySettings(SheetRef from, SheetRef to) {
        Sheet source = sheetOf(from);
        Sheet target = sheetOf(to);
        if (source == target) {
            return;
        }
        List<Tile> tiles = source.getTiles().stream()
                .filter(tile -> Sheets.indexOf(target, tile.getAddress()) >= 0)
                .map(EcoreUtil::copy)
                .toList();
        List<RuleTerrain> terrains = ((Tileset) source.eContainer())
                .getTerrains().stream()
                        .filter(terrain -> !terrain.getRules().isEmpty()
                                && terrain.getRules().stream()
                                        .allMatch(rule -> rule.getSheet().equals(from.sheet())))
                        .map(terrain -> copyFor(terrain, target))
                        .toList();
        project.history().edit("Copy Settings", () -> {
            replace(target.getTiles(), tiles);
            replace(target.getGroups(), List.copyOf(EcoreUtil.copyAll(source.getGroups())));
            ((Tileset) target.eContainer()).getTerrains().addAll(terrains);
            if (tiles.stream().anyMatch(tile -> tile.getCollision() != CollisionShape.NONE)) {
                makeCollidable(to.tileset());
            }
        });
    }

    private static RuleTerrain copyFor(RuleTerrain terrain, Sheet target) {
        RuleTerrain copy = EcoreUtil.copy(terrain);
        copy.setId(Ids.random());
        copy.setName(terrain.getName() + " (" + target.getName() + ")");
        copy.getJoins().clear();
        copy.getRules().forEach(rule -> rule.setSheet(target.getId()));
        copy.setIconSheet(copy.getIconSheet().isEmpty() ? "" : target.getId());
        return copy;
    }
}
