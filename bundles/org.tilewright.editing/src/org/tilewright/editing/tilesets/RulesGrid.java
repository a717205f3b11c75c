package org.tilewright.editing.tilesets;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.tilewright.editing.OpenProject;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Rule;
import org.tilewright.model.RuleTerrain;
import org.tilewright.tiles.terrain.Neighbourhoods;
import org.tilewright.tiles.terrain.TileRef;

/** The grid of one terrain's shapes: a shape is armed, and the tiles that are then clicked draw it. */
public final class RulesGrid {
    private final OpenProject project;
    private final RuleTerrain terrain;
    private OptionalInt armed = OptionalInt.empty();
    private boolean advancing = true;

    public RulesGrid(OpenProject project, RuleTerrain terrain) {
        this.project = project;
        this.terrain = terrain;
    }

    static Rule rule(TileRef tile, int mask) {
        Rule rule = tile.into(ModelFactory.eINSTANCE.createRule());
        rule.setMask(mask);
        return rule;
    }

    /** Has the shapes, in the order of the grid and of the preset, and the bits that a diagram of one shows. */
    public Neighbourhoods kind() {
        return Neighbourhoods.of(terrain);
    }

    /** The rules that draw a shape. With several it is marked with their number. */
    public List<Rule> rulesOf(int shape) {
        Neighbourhoods kind = kind();
        return terrain.getRules().stream()
                .filter(rule -> kind.fits(rule.getMask(), rule.getIgnore(), shape))
                .toList();
    }

    public OptionalInt armed() {
        return armed;
    }

    public void arm(int shape) {
        armed = OptionalInt.of(shape);
    }

    public void disarm() {
        armed = OptionalInt.empty();
    }

    /** Whether the next empty shape arms itself when the armed one gets its first tile. */
    public boolean isAdvancing() {
        return advancing;
    }

    public void setAdvancing(boolean value) {
        advancing = value;
    }

    /** Adds a tile to the armed shape, even one that it has already. Says false if none is armed. */
    public boolean assign(TileRef tile) {
        if (armed.isEmpty()) {
            return false;
        }
        int shape = armed.getAsInt();
        boolean first = rulesOf(shape).isEmpty();
        project.history().edit("Add Rule", () -> terrain.getRules().add(rule(tile, shape)));
        if (first && advancing) {
            List<Integer> shapes = new ArrayList<>(kind().shapes());
            Collections.rotate(shapes, -shapes.indexOf(shape));
            armed = shapes.stream()
                    .filter(next -> rulesOf(next).isEmpty())
                    .mapToInt(Integer::intValue)
                    .findFirst();
        }
        return true;
    }

    public void remove(Rule rule) {
        project.history().edit("Remove Rule", () -> terrain.getRules().remove(rule));
    }

    /** Why some tiles cannot be given the preset, if they cannot. Fewer than one pass draw the first shapes. */
    public Optional<String> presetRefusal(int tiles) {
        int length = kind().shapes().size();
        return tiles > 0 && (tiles <= length || tiles % length == 0)
                ? Optional.empty()
                : Optional.of("Select " + length + " tiles, or a whole multiple of that for variants: " + tiles
                        + " are selected.");
    }

    /**
     * Replaces the rules: the tiles draw the shapes in ascending order, pass after pass.
     *
     * @throws IllegalArgumentException with the {@link #presetRefusal refusal}
     */
    public void assignPreset(List<TileRef> tiles) {
        presetRefusal(tiles.size()).ifPresent(reason -> {
            throw new IllegalArgumentException(reason);
        });
        List<Integer> shapes = kind().shapes();
        project.history()
                .edit(
                        "Assign Preset",
                        () -> TileEdits.replace(
                                terrain.getRules(),
                                IntStream.range(0, tiles.size())
                                        .mapToObj(i -> rule(tiles.get(i), shapes.get(i % shapes.size())))
                                        .toList()));
        disarm();
    }

    /** A dragged box holds blank tiles after the last shape, as 47 tiles fill no box. They are left out of a preset. */
    public List<TileRef> forPreset(List<TileRef> tiles, Predicate<TileRef> isBlank) {
        int count = tiles.size();
        while (count > 0 && presetRefusal(count).isPresent() && isBlank.test(tiles.get(count - 1))) {
            count--;
        }
        return presetRefusal(count).isEmpty() ? tiles.subList(0, count) : tiles;
    }
}
