package org.tilewright.tiles.sheets;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.joml.Matrix3x2d;
import org.joml.Vector2dc;
import org.tilewright.model.BlockKind;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.grid.Box;
import org.tilewright.tiles.Raster;
import org.tilewright.tiles.collision.Polygons;
import org.tilewright.tiles.terrain.Corner;
import org.tilewright.tiles.terrain.Masks;
import org.tilewright.tiles.terrain.Neighbourhoods;

/** Which quarter tiles of a block make each of the tiles that it produces. */
public record BlockLayout(BlockKind kind, int columns, int rows) {
    public static BlockLayout of(BlockKind kind) {
        return switch (kind) {
            case NONE -> new BlockLayout(kind, 1, 1);
            case FLOOR -> new BlockLayout(kind, 2, 3);
            case WALL -> new BlockLayout(kind, 2, 2);
            case TERRAIN -> new BlockLayout(kind, 6, 4);
        };
    }

    /** Such as {@code Floor (2x3)}. */
    public String label() {
        return kind.getName().charAt(0) + kind.getLiteral().substring(1) + " (" + columns + "x" + rows + ")";
    }

    /** The masks of its tiles, in the order of their addresses. */
    public List<Integer> shapes() {
        return switch (kind) {
            case NONE -> List.of(0);
            case WALL -> Neighbourhoods.EDGES.shapes();
            case FLOOR, TERRAIN -> Neighbourhoods.BLOB.shapes();
        };
    }

    /** Why a picture of a size cannot be such a block, if it cannot. */
    public Optional<String> refusal(int width, int height) {
        String size = "is " + width + " x " + height + " pixels, ";
        if (width * rows != height * columns) {
            return Optional.of(size
                    + (kind == BlockKind.NONE
                            ? "and a plain tile must be square"
                            : "and a " + kind.getLiteral() + " block must be " + columns + " square tiles wide and "
                                    + rows + " tall"));
        }
        return kind == BlockKind.NONE || width % (2 * columns) == 0
                ? Optional.empty()
                : Optional.of(size + "which does not split into " + 2 * columns + " x " + 2 * rows + " equal quarters");
    }

    /** The column and row, counted in quarters, of the quarter that goes into one corner of a tile. */
    public CellPoint quarter(int mask, Corner corner) {
        if (kind == BlockKind.NONE) {
            return new CellPoint(corner.across(), corner.down());
        }
        if (kind == BlockKind.TERRAIN) {
            CellPoint tile = terrainTile(mask, corner);
            return new CellPoint(2 * tile.x() + corner.across(), 2 * tile.y() + corner.down());
        }
        if (kind == BlockKind.FLOOR && (Masks.notches(mask) & bitOf(corner)) != 0) {
            return new CellPoint(2 + corner.across(), corner.down());
        }
        boolean beside = (mask & (corner.across() == 0 ? Masks.W : Masks.E)) != 0;
        boolean above = (mask & (corner.down() == 0 ? Masks.N : Masks.S)) != 0;
        // A joined side takes the far half of the inside, so that quarters which meet on the map touch in the block.
        return new CellPoint(
                beside ? 2 - corner.across() : 3 * corner.across(),
                2 * (rows - 2) + (above ? 2 - corner.down() : 3 * corner.down()));
    }

    private static int bitOf(Corner corner) {
        return 1 << corner.bitNumber();
    }

    private static CellPoint terrainTile(int mask, Corner corner) {
        int notches = Masks.notches(mask);
        if ((mask & Masks.SIDES) == Masks.SIDES) {
            if (notches == (Masks.NW | Masks.SE) || notches == (Masks.NE | Masks.SW)) {
                return new CellPoint((notches & Masks.NW) != 0 ? 4 : 5, 2);
            }
            for (Corner only : Corner.ALL) {
                if (notches == bitOf(only)) {
                    return notchTile(only);
                }
            }
        }
        Corner partner = Corner.ALL.get(Corner.ALL.indexOf(corner) ^ 2);
        if ((notches & bitOf(corner)) != 0) {
            return notchTile(corner);
        }
        if ((notches & bitOf(partner)) != 0 && (mask & bitOf(corner)) != 0) {
            return notchTile(partner);
        }
        int across = along((mask & Masks.W) != 0, (mask & Masks.E) != 0);
        return new CellPoint((across + 1) % 4, along((mask & Masks.N) != 0, (mask & Masks.S) != 0));
    }

    /** 0 at the start of a run, 1 in its middle, 2 at its end, and 3 alone. */
    private static int along(boolean before, boolean after) {
        return before ? (after ? 1 : 2) : (after ? 0 : 3);
    }

    private static CellPoint notchTile(Corner notch) {
        return new CellPoint(5 - notch.across(), 1 - notch.down());
    }

    /** One tile's pixels, from a block that is not {@link #refusal refused}. */
    public int[] compose(Raster block, int mask) {
        int side = block.width() / columns;
        int half = side / 2;
        int[] argb = new int[side * side];
        List<CellPoint> from =
                Corner.ALL.stream().map(corner -> quarter(mask, corner)).toList();
        Arrays.setAll(argb, i -> {
            int x = i % side;
            int y = i / side;
            if (kind == BlockKind.NONE) {
                return block.at(x, y);
            }
            CellPoint quarter = from.get(x / half + 2 * (y / half));
            return block.at(quarter.x() * half + x % half, quarter.y() * half + y % half);
        });
        return argb;
    }

    /** One tile's outlines, cut from those of a block as its pixels are. */
    public List<List<Vector2dc>> cut(List<List<Vector2dc>> outlines, int side, int mask) {
        double half = side / 2.0;
        List<List<Vector2dc>> pieces = new ArrayList<>();
        for (Corner corner : Corner.ALL) {
            CellPoint from = quarter(mask, corner);
            Matrix3x2d move = new Matrix3x2d()
                    .translation((corner.across() - from.x()) * half, (corner.down() - from.y()) * half);
            Polygons.clipped(
                            outlines,
                            new Box(0, 0, half, half)
                                    .moved(from.x() * half, from.y() * half)
                                    .corners())
                    .forEach(piece -> pieces.add(Polygons.transformed(piece, move)));
        }
        return pieces;
    }
}
