package org.tilewright.tiles.terrain;

import java.util.List;
import java.util.stream.IntStream;
import org.tilewright.model.TerrainMode;
import org.tilewright.model.WangKind;
import org.tilewright.model.grid.Lattice;

/** The shapes that a terrain tells apart. On hexagons those are always made of the six real neighbours. */
public record Neighbourhoods(TerrainMode mode, Lattice lattice) {
    public static final Neighbourhoods BLOB = new Neighbourhoods(TerrainMode.BLOB, Lattice.SQUARE);
    public static final Neighbourhoods EDGES = new Neighbourhoods(TerrainMode.EDGES, Lattice.SQUARE);

    public Neighbourhoods {
        if (lattice.turnsInCircle() == 6) {
            mode = TerrainMode.HEX;
        }
    }

    /** The shapes that one terrain of a Wang set has against another. */
    public static Neighbourhoods of(WangKind kind) {
        return switch (kind) {
            case CORNER -> new Neighbourhoods(TerrainMode.DUAL, Lattice.SQUARE);
            case EDGE -> EDGES;
            case MIXED -> BLOB;
        };
    }

    /** The bits that its rules have. */
    public int bits() {
        return switch (mode) {
            case EDGES -> Masks.SIDES;
            case CORNERS, DUAL -> Masks.CORNERS;
            case BLOB, FULL -> Masks.ALL;
            case HEX -> Masks.CORNERS | (lattice == Lattice.HEX_FLAT ? Masks.N | Masks.S : Masks.E | Masks.W);
        };
    }

    /** The shape that a cell with these neighbours has. */
    public int shapeOf(int neighbours) {
        return (isCornerRuled() ? Masks.blob(neighbours) : neighbours) & bits();
    }

    /** Some neighbours that make a shape. */
    public int neighboursOf(int shape) {
        return mode == TerrainMode.CORNERS ? shape | Masks.SIDES : shape;
    }

    /** A shape in words, with a hyphen before any notches. */
    public String caption(int shape) {
        return mode == TerrainMode.BLOB
                ? Masks.caption(shape)
                : shape == 0 || mode == TerrainMode.EDGES
                        ? Masks.caption(shape | Masks.CORNERS)
                        : Masks.names(shape, " ");
    }

    /** Whether a corner counts only with both sides beside it. */
    private boolean isCornerRuled() {
        return mode == TerrainMode.BLOB || mode == TerrainMode.CORNERS;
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
