package org.tilewright.editing.tilesets;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.eclipse.emf.common.util.ECollections;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tilewright.editing.OpenProject;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.RuleTerrain;
import org.tilewright.model.Scene;
import org.tilewright.model.Sheet;
import org.tilewright.model.Slot;
import org.tilewright.model.Sprite;
import org.tilewright.model.StampLayer;
import org.tilewright.model.Tile;
import org.tilewright.model.TileFrame;
import org.tilewright.model.TileGroup;
import org.tilewright.model.TileUse;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.files.FileKind;
import org.tilewright.model.tree.Features;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.FrameList;
import org.tilewright.model.values.ProblemException;

/** Everything in a project that names the tiles of one sheet, so that it can follow them or let them go. */
final class TileUsers {
    /** What a mapping gives for a tile that is no more. */
    static final int GONE = -1;

    private TileUsers() {}

    /** The objects of the project's settings and of all its scenes, which are loaded for it. */
    static List<EObject> load(OpenProject project) throws ProblemException {
        List<EObject> users = new ArrayList<>(Features.tree(project.settings()));
        for (AssetPath scene : project.files().list(FileKind.SCENE)) {
            users.addAll(Features.tree(project.files().load(scene, Scene.class)));
        }
        return users;
    }

    /** Passes the address of each cell that draws from a sheet through a mapping. Other grids are not even read. */
    static CellGrid remapped(CellGrid cells, List<Slot> slots, SheetRef ref, IntUnaryOperator mapping) {
        List<SheetRef> refs = slots.stream().map(SheetRef::of).toList();
        return !refs.contains(ref)
                ? cells
                : cells.map(cell -> {
                    int slot = Cell.slot(cell);
                    if (slot < 1 || slot > refs.size() || !refs.get(slot - 1).equals(ref)) {
                        return cell;
                    }
                    int address = mapping.applyAsInt(Cell.address(cell));
                    return address == GONE ? Cell.EMPTY : Cell.oriented(Cell.of(slot, address), Cell.orientation(cell));
                });
    }

    /**
     * Remaps the cells of layers and stamps, and the tiles of sprites. A sprite whose tile is gone keeps its address.
     */
    static void remapOutside(List<EObject> users, SheetRef ref, IntUnaryOperator mapping) {
        for (EObject user : users) {
            if (user instanceof Tilemap layer) {
                layer.setCells(remapped(layer.getCells(), layer.getSlots(), ref, mapping));
            } else if (user instanceof StampLayer layer) {
                layer.setCells(remapped(layer.getCells(), layer.getSlots(), ref, mapping));
            } else if (user instanceof Sprite sprite
                    && ref.tileset().equals(sprite.getTileset())
                    && ref.sheet().equals(sprite.getSheet())
                    && mapping.applyAsInt(sprite.getTile()) != GONE) {
                sprite.setTile(mapping.applyAsInt(sprite.getTile()));
            }
        }
    }

    /** Remaps what a sheet's own tileset says of its tiles: settings, frames, groups, rules and icons. */
    static void remapInside(Sheet sheet, IntUnaryOperator mapping) {
        for (EObject part : Features.tree(sheet.eContainer())) {
            boolean own = EcoreUtil.isAncestor(sheet, part);
            switch (part) {
                case Tile tile when own -> follow(tile, ModelPackage.Literals.TILE__ADDRESS, mapping);
                case TileFrame frame
                when own && frame.eResource() != null ->
                    follow(frame, ModelPackage.Literals.TILE_FRAME__ADDRESS, mapping);
                case TileGroup group when own -> follow(group, mapping);
                case TileUse use
                when use.getSheet().equals(sheet.getId()) ->
                    follow(use, ModelPackage.Literals.TILE_USE__ADDRESS, mapping);
                case RuleTerrain terrain
                when terrain.getIconSheet().equals(sheet.getId()) -> {
                    int address = mapping.applyAsInt(terrain.getIconAddress());
                    terrain.setIconSheet(address == GONE ? "" : sheet.getId());
                    terrain.setIconAddress(Math.max(0, address));
                }
                default -> {}
            }
        }
        ECollections.sort(sheet.getTiles(), Comparator.comparingInt(Tile::getAddress));
    }

    private static void follow(EObject owner, EAttribute attribute, IntUnaryOperator mapping) {
        int address = mapping.applyAsInt((Integer) owner.eGet(attribute));
        if (address == GONE) {
            EcoreUtil.remove(owner);
        } else {
            owner.eSet(attribute, address);
        }
    }

    private static void follow(TileGroup group, IntUnaryOperator mapping) {
        List<Integer> left = group.getTiles().frames().stream()
                .map(mapping::applyAsInt)
                .filter(address -> address != GONE)
                .toList();
        if (left.isEmpty()) {
            EcoreUtil.remove(group);
            return;
        }
        int icon = mapping.applyAsInt(group.getIcon());
        group.setTiles(new FrameList(left));
        group.setIcon(icon == GONE ? left.getFirst() : icon);
    }
}
