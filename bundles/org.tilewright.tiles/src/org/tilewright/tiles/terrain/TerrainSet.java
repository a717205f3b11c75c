package org.tilewright.tiles.terrain;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.tilewright.model.BakedSheet;
import org.tilewright.model.Fallback;
import org.tilewright.model.MaskSheet;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.RuleTerrain;
import org.tilewright.model.Sheet;
import org.tilewright.model.Terrain;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetPart;
import org.tilewright.model.WangSet;
import org.tilewright.model.WangTerrain;
import org.tilewright.model.WangTile;
import org.tilewright.model.grid.Lattice;
import org.tilewright.model.tree.Sheets;

/** All the terrains of a tileset, as they were at one moment. Any thread may read it. */
public final class TerrainSet {
    public static final TerrainSet NONE = new TerrainSet();

    /** The attributes of a Wang tile, by the number of the bit that each has in a mask. */
    public static final List<EAttribute> WANG_PARTS = ModelPackage.Literals.WANG_TILE.getEAttributes();

    private final List<TerrainInfo> terrains = new ArrayList<>();
    private final Map<TileRef, List<Use>> uses = new HashMap<>();
    private final Map<TileRef, TerrainInfo> icons = new HashMap<>();

    /** A shape that a tile draws for a terrain, as the palette's diagrams show it. */
    public record Use(TerrainInfo terrain, int mask, int ignore) {}

    private TerrainSet() {}

    /** Rules and Wang tiles that name a tile which the tileset lacks are left out. */
    public static TerrainSet of(Tileset tileset, Lattice lattice) {
        TerrainSet set = new TerrainSet();
        ToDoubleFunction<TileRef> priorities = priorities(tileset);
        for (EObject part : tileset.eContents()) {
            switch (part) {
                case RuleTerrain terrain -> set.add(terrain, lattice, priorities);
                case BakedSheet sheet -> set.add(sheet);
                case WangSet wang -> set.add(wang, Neighbourhoods.of(wang.getKind(), lattice), priorities);
                default -> {}
            }
        }
        for (RuleTerrain terrain : tileset.getTerrains()) {
            TerrainInfo info = set.byId(terrain.getId()).orElseThrow();
            info.icon().ifPresent(icon -> set.icons.putIfAbsent(icon, info));
        }
        return set;
    }

    /** The model's objects for a tileset's terrains, in the order of {@link #all}. */
    public static List<TilesetPart> terrainsOf(Tileset tileset) {
        return tileset.eContents().stream()
                .flatMap(part -> part instanceof WangSet wang ? wang.getTerrains().stream() : Stream.of(part))
                .filter(part -> part instanceof Terrain || part instanceof BakedSheet)
                .map(TilesetPart.class::cast)
                .toList();
    }

    /** The live list of the ids that one of {@link #terrainsOf} joins. */
    public static List<String> joinsOf(TilesetPart terrain) {
        return terrain instanceof BakedSheet sheet ? sheet.getJoins() : ((Terrain) terrain).getJoins();
    }

    /** Gives -1 for a tile that is not there. */
    private static ToDoubleFunction<TileRef> priorities(Tileset tileset) {
        Map<String, Sheet> sheets = new HashMap<>();
        Map<TileRef, Double> set = new HashMap<>();
        for (Sheet sheet : tileset.getSheets()) {
            sheets.put(sheet.getId(), sheet);
            sheet.getTiles()
                    .forEach(tile -> set.put(new TileRef(sheet.getId(), tile.getAddress()), tile.getPriority()));
        }
        return tile -> {
            Sheet sheet = sheets.get(tile.sheet());
            return sheet == null || Sheets.indexOf(sheet, tile.address()) < 0 ? -1 : set.getOrDefault(tile, 1.0);
        };
    }

    private void add(RuleTerrain terrain, Lattice lattice, ToDoubleFunction<TileRef> priorities) {
        List<RuleTable.Entry> rules = terrain.getRules().stream()
                .map(rule -> new RuleTable.Entry(
                        new Variants.Weighted(TileRef.of(rule), priorities.applyAsDouble(TileRef.of(rule))),
                        rule.getMask(),
                        rule.getIgnore()))
                .filter(rule -> rule.tile().weight() >= 0)
                .toList();
        Optional<TileRef> icon = Optional.of(new TileRef(terrain.getIconSheet(), terrain.getIconAddress()))
                .filter(tile -> priorities.applyAsDouble(tile) >= 0);
        add(terrain, new Neighbourhoods(terrain.getMode(), lattice), rules, terrain.getFallback(), icon);
    }

    private void add(BakedSheet sheet) {
        boolean plain = Sheets.shapeCount(sheet) == 1;
        Neighbourhoods kind =
                Sheets.shapeCount(sheet) == Neighbourhoods.BLOB.shapes().size()
                        ? Neighbourhoods.BLOB
                        : Neighbourhoods.EDGES;
        List<Integer> shapes = kind.shapes();
        List<RuleTable.Entry> rules = IntStream.range(0, Sheets.count(sheet))
                .mapToObj(index -> new RuleTable.Entry(
                        new Variants.Weighted(
                                new TileRef(sheet.getId(), Sheets.addressAt(sheet, index)),
                                sheet instanceof MaskSheet mask
                                        ? mask.getTextures()
                                                .get(index / shapes.size())
                                                .getWeight()
                                        : 1),
                        shapes.get(index % shapes.size()),
                        plain ? Masks.ALL : 0))
                .toList();
        add(sheet, kind, rules, Fallback.KEEP, Optional.empty());
    }

    private void add(
            TilesetPart terrain,
            Neighbourhoods kind,
            List<RuleTable.Entry> rules,
            Fallback fallback,
            Optional<TileRef> chosenIcon) {
        Optional<TileRef> icon = chosenIcon.or(() -> rules.stream()
                .max(Comparator.comparingInt(rule -> Integer.bitCount(rule.mask() & kind.bits())))
                .map(rule -> rule.tile().tile()));
        Turning turning = Turning.of(terrain instanceof RuleTerrain ruled ? ruled.getFlipsAndTurns() : null, kind);
        TerrainInfo info = new TerrainInfo(terrain, new RuleTable(kind, rules, turning, fallback, icon), 1, icon);
        terrains.add(info);
        rules.forEach(rule ->
                note(rule.tile().tile(), new Use(info, rule.mask() & kind.bits(), rule.ignore() & kind.bits())));
    }

    private void add(WangSet set, Neighbourhoods kind, ToDoubleFunction<TileRef> priorities) {
        List<WangTerrain> members = set.getTerrains();
        Map<Long, List<Variants.Weighted>> tiles = new TreeMap<>();
        for (WangTile tile : set.getTiles()) {
            long key = WangTable.keyOf(tile, kind, members.size());
            double priority = priorities.applyAsDouble(TileRef.of(tile));
            double weight = IntStream.range(0, Byte.SIZE)
                    .map(bit -> WangTable.memberAt(key, bit))
                    .filter(member -> member > 0)
                    .mapToDouble(member -> members.get(member - 1).getProbability())
                    .reduce(priority, (one, other) -> one * other);
            if (priority >= 0 && !members.isEmpty()) {
                tiles.computeIfAbsent(key, unknown -> new ArrayList<>())
                        .add(new Variants.Weighted(TileRef.of(tile), weight));
            }
        }
        WangTable table = new WangTable(kind, Turning.of(set.getFlipsAndTurns(), kind), members.size(), tiles);
        int first = terrains.size();
        for (int member = 1; member <= members.size(); member++) {
            Optional<TileRef> icon =
                    table.at(member, Masks.ALL).tiles().stream().findFirst();
            terrains.add(new TerrainInfo(members.get(member - 1), table, member, icon));
        }
        // The owner comes first, as it is the tile's own terrain.
        tiles.forEach((key, choices) -> IntStream.concat(
                        IntStream.of(table.ownerOf(key)),
                        IntStream.range(0, Byte.SIZE).map(bit -> WangTable.memberAt(key, bit)))
                .filter(member -> member > 0)
                .forEach(member -> choices.forEach(choice -> note(
                        choice.tile(), new Use(terrains.get(first + member - 1), WangTable.maskOf(key, member), 0)))));
    }

    private void note(TileRef tile, Use use) {
        List<Use> known = uses.computeIfAbsent(tile, key -> new ArrayList<>());
        if (!known.contains(use)) {
            known.add(use);
        }
    }

    public List<TerrainInfo> all() {
        return Collections.unmodifiableList(terrains);
    }

    public Optional<TerrainInfo> byId(String id) {
        return terrains.stream().filter(terrain -> terrain.id().equals(id)).findFirst();
    }

    /** The different shapes that a tile draws. The palette shows the first, and counts the rest. */
    public List<Use> usesOf(TileRef tile) {
        return Collections.unmodifiableList(uses.getOrDefault(tile, List.of()));
    }

    /** Whether some tile is for just this shape of a terrain. */
    public boolean draws(TerrainInfo terrain, int mask) {
        Turning turning = terrain.table().turning();
        return uses.values().stream()
                .flatMap(List::stream)
                .anyMatch(use -> use.terrain() == terrain
                        && turning.allowed().stream().anyMatch(way -> turning.mask(use.mask(), way) == mask));
    }

    /** The terrain that placing a tile paints: the first that lists it. */
    public Optional<TerrainInfo> ownerOf(TileRef tile) {
        return usesOf(tile).stream().findFirst().map(Use::terrain).or(() -> Optional.ofNullable(icons.get(tile)));
    }
}
