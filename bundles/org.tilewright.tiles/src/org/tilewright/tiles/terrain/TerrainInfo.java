package org.tilewright.tiles.terrain;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.tilewright.model.BakedSheet;
import org.tilewright.model.BlockKind;
import org.tilewright.model.BlockSheet;
import org.tilewright.model.Terrain;
import org.tilewright.model.TilesetPart;
import org.tilewright.model.values.Rgba;

/** One terrain of any kind, as it was at one moment. Any thread may read it. Compared by identity. */
public final class TerrainInfo {
    private final String id;
    private final String name;
    private final Rgba color;
    private final Set<String> joins;
    private final boolean joinsEmpty;
    private final Optional<TileRef> icon;
    private final Table table;
    private final int member;
    private final boolean plain;

    /** How many of a terrain's shapes have a tile. */
    public record Coverage(int drawn, int total) {

        @Override
        public String toString() {
            return drawn + " of " + total + " drawn";
        }
    }

    TerrainInfo(TilesetPart terrain, Table table, int member, Optional<TileRef> icon) {
        id = terrain.getId();
        name = terrain.getName();
        color = terrain instanceof BakedSheet sheet ? sheet.getColor() : ((Terrain) terrain).getColor();
        joins = Set.copyOf(TerrainSet.joinsOf(terrain));
        joinsEmpty = terrain instanceof BakedSheet sheet ? sheet.isJoinsEmpty() : ((Terrain) terrain).isJoinsEmpty();
        this.table = table;
        this.member = member;
        plain = terrain instanceof BlockSheet block && block.getKind() == BlockKind.NONE;
        this.icon = icon;
    }

    public String id() {
        return id;
    }

    public String name() {
        return name;
    }

    public Rgba color() {
        return color;
    }

    /** The tile that stands for it. A terrain without one has no tiles at all. */
    public Optional<TileRef> icon() {
        return icon;
    }

    /** Whether it is painted at the corners of cells. */
    public boolean atCorners() {
        return table.atCorners();
    }

    public Neighbourhoods kind() {
        return table.kind();
    }

    /** The shapes that it needs a tile for, ascending. */
    public List<Integer> shapes() {
        return plain ? List.of(0) : kind().shapes();
    }

    public Coverage coverage() {
        return plain ? new Coverage(1, 1) : table.coverage(member);
    }

    /** Its tiles for a cell that has more of it in these neighbours, or at these corners. */
    public Variants at(int neighbours) {
        return table.at(member, neighbours);
    }

    /** The member of its Wang set that its border is drawn against, or 0 for none. */
    int background() {
        return table instanceof WangTable wang ? wang.backgroundOf(member) : 0;
    }

    boolean joins(TerrainInfo other) {
        return joins.contains(other.id);
    }

    boolean joinsEmpty() {
        return joinsEmpty;
    }

    Table table() {
        return table;
    }

    /** Its place in its Wang set, counting from 1. */
    int member() {
        return member;
    }
}
