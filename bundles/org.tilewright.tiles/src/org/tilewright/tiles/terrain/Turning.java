package org.tilewright.tiles.terrain;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.tilewright.model.TileTurning;
import org.tilewright.model.cells.Orientation;

/** The orientations in which one terrain may place its tiles, and what each makes of a tile's sides and corners. */
final class Turning {
    private final List<Orientation> allowed;
    private final boolean preferUpright;
    private final Neighbourhoods kind;

    private Turning(List<Orientation> allowed, boolean preferUpright, Neighbourhoods kind) {
        this.allowed = allowed;
        this.preferUpright = preferUpright;
        this.kind = kind;
    }

    /** What is allowed may be combined. */
    static Turning of(@Nullable TileTurning settings, Neighbourhoods kind) {
        if (settings == null) {
            return new Turning(List.of(Orientation.UPRIGHT), true, kind);
        }
        int circle = kind.lattice().turnsInCircle();
        List<Orientation> all = new ArrayList<>(List.of(Orientation.UPRIGHT));
        for (int i = 0; i < all.size(); i++) {
            Orientation from = all.get(i);
            Stream.of(
                            settings.isMayTurn() ? from.turned(1, circle) : from,
                            settings.isMayFlipX() ? from.mirroredX(circle) : from,
                            settings.isMayFlipY() ? from.mirroredY(circle) : from)
                    .filter(next -> !all.contains(next))
                    .forEachOrdered(all::add);
        }
        return new Turning(all, settings.isPreferUpright(), kind);
    }

    /** Upright is the first. */
    List<Orientation> allowed() {
        return allowed;
    }

    /** Whether the terrain says how its tiles lie, so that a turn by hand does not outlast a retile. */
    boolean turns() {
        return allowed.size() > 1;
    }

    /** The parts of a mask where they are on a tile in an orientation. */
    int mask(int mask, Orientation orientation) {
        if (orientation.equals(Orientation.UPRIGHT)) {
            return mask;
        }
        int result = 0;
        for (int bit = 0; bit < Byte.SIZE; bit++) {
            result |= (mask >> bit & 1) << kind.movedBit(bit, orientation);
        }
        return result;
    }

    /** The same for a Wang tile's key. */
    long key(long key, Orientation orientation) {
        if (orientation.equals(Orientation.UPRIGHT)) {
            return key;
        }
        long result = 0;
        for (int bit = 0; bit < Byte.SIZE; bit++) {
            result |= (long) WangTable.memberAt(key, bit) << Byte.SIZE * kind.movedBit(bit, orientation);
        }
        return result;
    }

    /** Of the tiles that fit one neighbourhood, those to choose from. */
    Variants choose(List<Variants.Weighted> fitting) {
        List<Variants.Weighted> upright = fitting.stream()
                .filter(choice -> choice.orientation().equals(Orientation.UPRIGHT))
                .toList();
        return new Variants(preferUpright && !upright.isEmpty() ? upright : fitting);
    }
}
