package org.tilewright.tiles.terrain;

import java.util.List;
import java.util.stream.IntStream;
import org.tilewright.model.RuleTerrain;
import org.tilewright.model.TerrainMode;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetPart;
import org.tilewright.model.WangKind;
import org.tilewright.model.WangSet;
import org.tilewright.model.cells.Orientation;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.grid.Lattice;

/** The shapes that a terrain tells apart. On hexagons those are made of the six sides, or of the six corners. */
public record Neighbourhoods(TerrainMode mode, Lattice lattice) {
    public static final Neighbourhoods BLOB = new Neighbourhoods(TerrainMode.BLOB, Lattice.SQUARE);
    public static final Neighbourhoods EDGES = new Neighbourhoods(TerrainMode.EDGES, Lattice.SQUARE);

    public Neighbourhoods {
        if (lattice.turnsInCircle() == 6) {
            mode = mode == TerrainMode.CORNERS || mode == TerrainMode.DUAL ? TerrainMode.CORNERS : TerrainMode.HEX;
        }
    }

    /** The shapes that one terrain of a Wang set has against another. */
    public static Neighbourhoods of(WangKind kind, Lattice lattice) {
        return new Neighbourhoods(
                switch (kind) {
                    case CORNER -> TerrainMode.DUAL;
                    case EDGE -> TerrainMode.EDGES;
                    case MIXED -> TerrainMode.BLOB;
                },
                lattice);
    }

    /** The shapes of a terrain of rules or of a Wang set, on its tileset's own grid. */
    public static Neighbourhoods of(TilesetPart owner) {
        Lattice lattice = owner.eContainer() instanceof Tileset tileset
                ? GridGeometry.of(tileset.getGrid()).lattice()
                : Lattice.SQUARE;
        return owner instanceof WangSet set
                ? of(set.getKind(), lattice)
                : new Neighbourhoods(((RuleTerrain) owner).getMode(), lattice);
    }

    /** Whether its bits are the corners of a hexagon, each of which needs all three cells around it. */
    public boolean isHexCorners() {
        return mode == TerrainMode.CORNERS && lattice.turnsInCircle() == 6;
    }

    /** The bits that its rules have. */
    public int bits() {
        return switch (mode) {
            case EDGES -> Masks.SIDES;
            case CORNERS, DUAL -> isHexCorners() ? HexParts.maskOf(HexParts.corners(lattice)) : Masks.CORNERS;
            case BLOB, FULL -> Masks.ALL;
            case HEX -> HexParts.maskOf(HexParts.sides(lattice));
        };
    }

    /** The shape that a cell with these neighbours has. */
    public int shapeOf(int neighbours) {
        int shape = 0;
        for (int bits = bits(); bits != 0; bits &= bits - 1) {
            int needed = needs(Integer.numberOfTrailingZeros(bits));
            shape |= (neighbours & needed) == needed ? Integer.lowestOneBit(bits) : 0;
        }
        return shape;
    }

    /** The neighbours that must all be joined for one of its bits to be set. */
    int needs(int bit) {
        if (isHexCorners()) {
            return 1 << HexParts.sideAt(lattice, bit, 0) | 1 << HexParts.sideAt(lattice, bit, 1);
        }
        boolean cornerRuled = bit % 2 == 1 && (mode == TerrainMode.BLOB || mode == TerrainMode.CORNERS);
        return 1 << bit | (cornerRuled ? 1 << bit - 1 | 1 << (bit + 1) % Byte.SIZE : 0);
    }

    /** Some neighbours that make a shape. */
    public int neighboursOf(int shape) {
        return IntStream.range(0, Byte.SIZE)
                .filter(bit -> (shape >> bit & 1) != 0)
                .map(this::needs)
                .reduce(0, (one, other) -> one | other);
    }

    /** The number that a part's bit has once its tile is mirrored and turned. */
    int movedBit(int bit, Orientation orientation) {
        if (lattice.turnsInCircle() == 4) {
            return Masks.WAYS.indexOf(lattice.oriented(Masks.WAYS.get(bit), orientation));
        }
        List<Integer> parts = isHexCorners() ? HexParts.corners(lattice) : HexParts.sides(lattice);
        int index = parts.indexOf(orientation.mirrored() ? (Byte.SIZE - bit) % Byte.SIZE : bit);
        return index < 0 ? bit : parts.get((index + orientation.turns()) % parts.size());
    }

    /** A shape in words, with a hyphen before any notches. */
    public String caption(int shape) {
        return mode == TerrainMode.BLOB
                ? Masks.caption(shape)
                : shape == 0 || mode == TerrainMode.EDGES
                        ? Masks.caption(shape | Masks.CORNERS)
                        : Masks.names(shape, " ");
    }

    /** Every shape that needs a tile, ascending, which is the order of presets, templates and masks. */
    public List<Integer> shapes() {
        return IntStream.rangeClosed(0, Masks.ALL)
                .map(this::shapeOf)
                .filter(shape -> shape != 0 || bits() != Masks.CORNERS)
                .distinct()
                .sorted()
                .boxed()
                .toList();
    }

    /** Whether a rule fits a shape. */
    public boolean fits(int mask, int ignore, int shape) {
        return difference(mask, ignore, shape) == 0;
    }

    /** The bits in which a rule differs from a shape. A corner that no blob could have is passed over. */
    int difference(int mask, int ignore, int shape) {
        int meant = mode == TerrainMode.BLOB ? mask & Masks.blob(mask | ignore) : mask;
        return (meant ^ shape) & bits() & ~ignore;
    }
}
