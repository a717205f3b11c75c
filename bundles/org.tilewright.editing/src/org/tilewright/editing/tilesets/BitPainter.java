package org.tilewright.editing.tilesets;

import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.tilewright.editing.History;
import org.tilewright.editing.OpenProject;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Rule;
import org.tilewright.model.RuleTerrain;
import org.tilewright.model.WangSet;
import org.tilewright.model.WangTile;
import org.tilewright.tiles.terrain.Masks;
import org.tilewright.tiles.terrain.Neighbourhoods;
import org.tilewright.tiles.terrain.TerrainSet;
import org.tilewright.tiles.terrain.TileRef;

/**
 * One stroke that paints bitmasks, or a Wang set's terrains, on the tiles of a palette. It is one step. Places on a
 * tile are shares of it from its top-left corner.
 */
public final class BitPainter {
    /** What a stroke makes of each bit that it crosses. */
    public enum Ink {
        ON,
        OFF,
        IGNORE
    }

    private final History.Drag step;
    private final Neighbourhoods kind;
    private final ObjIntConsumer<TileRef> painter;
    private final Set<Dab> dabs = new LinkedHashSet<>();

    private record Dab(TileRef tile, int bit) {}

    private BitPainter(OpenProject project, Neighbourhoods kind, ObjIntConsumer<TileRef> painter) {
        step = project.history().begin("Paint Bitmask");
        this.kind = kind;
        this.painter = painter;
    }

    /**
     * Paints each tile's first rule. A tile is in the terrain while its centre, or in a mode of corners any bit, is on.
     */
    public static BitPainter of(OpenProject project, RuleTerrain terrain, Ink ink) {
        Neighbourhoods kind = Neighbourhoods.of(terrain);
        return new BitPainter(project, kind, (tile, bit) -> {
            Optional<Rule> known = terrain.getRules().stream()
                    .filter(rule -> TileRef.of(rule).equals(tile))
                    .findFirst();
            if (ink == Ink.OFF && (bit == 0 || known.isEmpty())) {
                terrain.getRules().removeIf(rule -> TileRef.of(rule).equals(tile));
                return;
            }
            Rule rule = known.orElseGet(() -> RulesGrid.rule(tile, 0));
            rule.setMask(rule.getMask() & ~bit | (ink == Ink.ON ? bit : 0));
            rule.setIgnore(rule.getIgnore() & ~bit | (ink == Ink.IGNORE ? bit : 0));
            if (kind.bits() == Masks.CORNERS && (rule.getMask() | rule.getIgnore()) == 0) {
                terrain.getRules().remove(rule);
            } else if (known.isEmpty()) {
                terrain.getRules().add(rule);
            }
        });
    }

    /** Paints a member of a set, counting from 1, or with 0 clears. A tile's centre paints all of its parts. */
    public static BitPainter of(OpenProject project, WangSet set, int member) {
        Neighbourhoods kind = Neighbourhoods.of(set);
        return new BitPainter(project, kind, (tile, bit) -> {
            Optional<WangTile> known = set.getTiles().stream()
                    .filter(each -> TileRef.of(each).equals(tile))
                    .findFirst();
            WangTile wang = known.orElseGet(() -> tile.into(ModelFactory.eINSTANCE.createWangTile()));
            IntStream.range(0, Byte.SIZE)
                    .filter(number -> ((bit == 0 ? kind.bits() : bit) >> number & 1) != 0)
                    .forEach(number -> wang.eSet(TerrainSet.WANG_PARTS.get(number), member));
            if (TerrainSet.WANG_PARTS.stream().noneMatch(wang::eIsSet)) {
                set.getTiles().remove(wang);
            } else if (known.isEmpty()) {
                set.getTiles().add(wang);
            }
        });
    }

    /** The bit under a place on a tile, 0 for its centre, or empty for a part that the mode has no bit for. */
    public static OptionalInt bitAt(Neighbourhoods kind, double x, double y) {
        int bit = kind.bits() == Masks.CORNERS
                ? Masks.bitAt(x < 0.5 ? -1 : 1, y < 0.5 ? -1 : 1)
                : Masks.bitAt(Math.clamp((int) (3 * x), 0, 2) - 1, Math.clamp((int) (3 * y), 0, 2) - 1);
        return (bit & ~kind.bits()) == 0 ? OptionalInt.of(bit) : OptionalInt.empty();
    }

    /** Paints where the pointer is now. */
    public void paint(TileRef tile, double x, double y) {
        OptionalInt bit = bitAt(kind, x, y);
        if (bit.isPresent() && dabs.add(new Dab(tile, bit.getAsInt()))) {
            step.update(() -> dabs.forEach(dab -> painter.accept(dab.tile(), dab.bit())));
        }
    }

    public void finish() {
        step.commit();
    }

    public void cancel() {
        step.cancel();
    }
}
