package org.tilewright.ui.tiles.palette;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.joml.Vector2dc;
import org.tilewright.assets.Assets;
import org.tilewright.assets.CollisionColors;
import org.tilewright.assets.Pixels;
import org.tilewright.assets.SheetArt;
import org.tilewright.model.CollisionRole;
import org.tilewright.model.CollisionShape;
import org.tilewright.model.Sheet;
import org.tilewright.model.Tileset;
import org.tilewright.model.WangTerrain;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.tree.Sheets;
import org.tilewright.tiles.terrain.TerrainSet;
import org.tilewright.tiles.terrain.TileRef;

/** Draws what is known of each tile of one sheet over its art: its collider, its neighbourhood and whether it moves. */
public final class TileMarks {
    /** Tiles narrower than this many points have no room for marks. */
    private static final int SMALLEST = 14;

    private final Assets assets;
    private final SheetRef ref;
    private final SheetArt art;
    private final Map<Integer, CollisionRole> roles = new HashMap<>();
    private final Map<Integer, List<List<Vector2dc>>> shapes = new HashMap<>();
    private final Sheet sheet;
    private final Set<String> inWangSets;

    /** It serves for as long as the sheet's art is this one. */
    TileMarks(Assets assets, SheetRef ref, Sheet sheet, SheetArt art) {
        this.assets = assets;
        this.ref = ref;
        this.sheet = sheet;
        this.art = art;
        inWangSets = ((Tileset) sheet.eContainer())
                .getWangSets().stream()
                        .flatMap(set -> set.getTerrains().stream())
                        .map(WangTerrain::getId)
                        .collect(Collectors.toSet());
        sheet.getTiles().stream()
                .filter(tile -> tile.getCollision() != CollisionShape.NONE)
                .forEach(tile -> roles.put(tile.getAddress(), tile.getRole()));
    }

    boolean isFor(SheetArt other) {
        return art == other;
    }

    /** A polygon in a picture's pixels, as SWT's points in the box that shows the picture. */
    public static int[] pointsOf(List<Vector2dc> polygon, Pixels picture, Rectangle box) {
        return polygon.stream()
                .flatMapToInt(point -> IntStream.of(
                        box.x + (int) Math.round(point.x() * (box.width - 1) / picture.width()),
                        box.y + (int) Math.round(point.y() * (box.height - 1) / picture.height())))
                .toArray();
    }

    void draw(GC gc, Rectangle box, int address) {
        Pixels pixels = art.tile(address);
        if (pixels == null || box.width < SMALLEST) {
            return;
        }
        CollisionRole role = roles.get(Sheets.settingsAddress(sheet, address));
        if (role != null) {
            gc.setBackground(Diagram.colorOf(CollisionColors.of(role)));
            gc.setForeground(gc.getBackground());
            for (List<Vector2dc> polygon :
                    shapes.computeIfAbsent(address, key -> assets.collisionOnArt(ref, address))) {
                int[] points = pointsOf(polygon, pixels, box);
                gc.setAlpha(22);
                gc.fillPolygon(points);
                gc.setAlpha(150);
                gc.drawPolygon(points);
            }
            gc.setAlpha(255);
        }
        List<TerrainSet.Use> uses = assets.terrains(ref.tileset()).usesOf(new TileRef(ref.sheet(), address));
        if (!uses.isEmpty()) {
            TerrainSet.Use first = uses.getFirst();
            int side = box.width < 30 ? 6 : box.width < 48 ? 9 : 15;
            Diagram.draw(
                    gc,
                    new Rectangle(box.x + 1, box.y + 1, side, side),
                    first.terrain().kind(),
                    first.mask(),
                    first.ignore(),
                    Diagram.colorOf(first.terrain().color()),
                    false);
            // A Wang tile is one shape, however many terrains meet on it.
            long more = uses.stream()
                    .skip(1)
                    .filter(use -> use.terrain() == first.terrain()
                            || !inWangSets.contains(use.terrain().id()))
                    .count();
            if (more > 0) {
                Diagram.badge(gc, "+" + more, box.x + box.width, box.y + box.height);
            }
        }
        if (art.animation(address).isPresent()) {
            int[] arrow = {
                box.x + box.width - 8, box.y + 2, box.x + box.width - 2, box.y + 6, box.x + box.width - 8, box.y + 10
            };
            gc.setBackground(new Color(255, 255, 255));
            gc.setForeground(new Color(28, 30, 34));
            gc.fillPolygon(arrow);
            gc.drawPolygon(arrow);
        }
    }
}
