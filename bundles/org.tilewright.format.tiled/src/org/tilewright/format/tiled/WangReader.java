package org.tilewright.format.tiled;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tilewright.format.ImportedSheets;
import org.tilewright.model.Fallback;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Property;
import org.tilewright.model.Rule;
import org.tilewright.model.RuleTerrain;
import org.tilewright.model.Terrain;
import org.tilewright.model.TerrainMode;
import org.tilewright.model.TileTurning;
import org.tilewright.model.TileUse;
import org.tilewright.model.WangKind;
import org.tilewright.model.WangSet;
import org.tilewright.model.WangTerrain;
import org.tilewright.model.WangTile;
import org.tilewright.model.values.Ids;
import org.tilewright.model.values.Numbers;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlElement;
import org.tilewright.tiles.terrain.TerrainSet;

/** Reads a tileset's Wang sets, in each form that Tiled has had, as terrains. */
final class WangReader {
    private static final int MAX_COLORS = 254;

    private final TiledFiles files;
    private final ReadTileset from;
    private final TiledProperties properties;
    private final Map<String, Integer> names = new HashMap<>();

    WangReader(TiledFiles files, ReadTileset from, TiledProperties properties) {
        this.properties = properties;
        this.files = files;
        this.from = from;
    }

    void read() throws ProblemException {
        for (XmlElement terrains : from.source().children("terraintypes")) {
            readTerrains(terrains);
        }
        for (XmlElement set : from.source()
                .child("wangsets")
                .map(all -> all.children("wangset"))
                .orElse(List.of())) {
            readSet(set);
        }
    }

    /** Before Tiled 1.5, a tile lists the terrains at its top-left, top-right, bottom-left and bottom-right corners. */
    private void readTerrains(XmlElement terrains) throws ProblemException {

        List<Marked> marked = new ArrayList<>();
        for (XmlElement tile : from.source().children("tile")) {
            if (tile.attribute("terrain").isPresent()) {
                int[] corners = tile.parsed("terrain", text -> numbers(text, 4, -1));
                marked.add(new Marked(tile, tile.whole("id", 0, TileTable.ID_MASK), new int[] {
                    0, corners[1] + 1, 0, corners[3] + 1, 0, corners[2] + 1, 0, corners[0] + 1
                }));
            }
        }
        add(terrains, "Terrains", WangKind.CORNER, terrains.children("terrain"), marked);
    }

    /** @param colors at each place, counting from 1 */
    private record Marked(XmlElement element, int id, int[] colors) {}

    private void readSet(XmlElement set) throws ProblemException {
        // Before Tiled 1.5, edges and corners have separate lists of colours.
        List<XmlElement> edges = set.children("wangedgecolor");
        List<XmlElement> colors = Stream.of(set.children("wangcolor"), edges, set.children("wangcornercolor"))
                .flatMap(List::stream)
                .toList();
        List<Marked> marked = new ArrayList<>();
        boolean[] used = new boolean[2];
        for (XmlElement tile : set.children("wangtile")) {
            int[] stated = tile.parsed(
                    "wangid",
                    text -> text.startsWith("0x")
                            ? IntStream.range(0, 8)
                                    .map(i -> Integer.parseUnsignedInt(text.substring(2), 16) >>> 4 * i & 0xF)
                                    .toArray()
                            : numbers(text, 8, 0));
            for (int i = 0; i < stated.length; i++) {
                used[i % 2] |= stated[i] != 0;
                stated[i] += stated[i] != 0 && i % 2 == 1 ? edges.size() : 0;
            }
            if (Stream.of("hflip", "vflip", "dflip").noneMatch(key -> isOn(tile, key))) {
                marked.add(new Marked(tile, tile.whole("tileid", 0, TileTable.ID_MASK), stated));
            }
        }
        WangKind kind = WangKind.get(set.attribute("type", ""));
        if (kind == null) {
            kind = !used[0] ? WangKind.CORNER : used[1] ? WangKind.MIXED : WangKind.EDGE;
        }
        add(set, set.attribute("name", ""), kind, colors, marked);
    }

    private static boolean isOn(XmlElement element, String key) {
        return element.attribute(key, "").matches("1|true");
    }

    /** Before Tiled 1.5, a set lists each flipped tile. Since then the tileset says what is allowed. */
    private Optional<TileTurning> turningOf(XmlElement set) {
        TileTurning turning = ModelFactory.eINSTANCE.createTileTurning();
        Optional<XmlElement> stated = from.source().child("transformations");
        List<XmlElement> sayers = Stream.concat(stated.stream(), set.children("wangtile").stream())
                .toList();
        turning.setMayFlipX(sayers.stream().anyMatch(each -> isOn(each, "hflip")));
        turning.setMayFlipY(sayers.stream().anyMatch(each -> isOn(each, "vflip")));
        turning.setMayTurn(sayers.stream().anyMatch(each -> isOn(each, "rotate") || isOn(each, "dflip")));
        stated.ifPresent(allowed -> turning.setPreferUpright(isOn(allowed, "preferuntransformed")));
        return Optional.of(turning).filter(it -> it.isMayFlipX() || it.isMayFlipY() || it.isMayTurn());
    }

    private static int[] numbers(String text, int count, int blank) {
        String[] words = text.split(",", -1);
        if (words.length != count) {
            throw new IllegalArgumentException("expected " + count + " numbers");
        }
        return Stream.of(words)
                .mapToInt(word -> word.isBlank() ? blank : Numbers.parseWhole(word, 0, MAX_COLORS))
                .toArray();
    }

    private void add(XmlElement element, String name, WangKind kind, List<XmlElement> colors, List<Marked> marked)
            throws ProblemException {
        if (colors.size() > MAX_COLORS) {
            throw element.problem("the set has over the limit of " + MAX_COLORS + " colours");
        }
        List<Marked> usable = new ArrayList<>();
        for (Marked tile : marked) {
            if (from.sizes().containsKey(address(tile.id()))
                    && IntStream.of(tile.colors()).allMatch(color -> color <= colors.size())) {
                usable.add(tile);
            } else {
                files.omit(tile.element(), "Wang tiles that name a tile or a colour that is not there");
            }
        }
        String id = idFor(name);
        if (colors.size() == 1 && kind != WangKind.CORNER) {
            RuleTerrain terrain = ruleTerrain(id, name, kind, colors.getFirst(), usable);
            List<Property> own = terrain.getProperties();
            own.addAll(properties.withClass(element).stream()
                    .filter(shared ->
                            own.stream().noneMatch(each -> each.getName().equals(shared.getName())))
                    .toList());
            turningOf(element).ifPresent(terrain::setFlipsAndTurns);
            from.tileset().getTerrains().add(terrain);
        } else {
            WangSet set = wangSet(id, name, kind, colors, usable);
            set.getProperties().addAll(properties.withClass(element));
            turningOf(element).ifPresent(set::setFlipsAndTurns);
            from.tileset().getWangSets().add(set);
        }
    }

    private RuleTerrain ruleTerrain(String setId, String setName, WangKind kind, XmlElement color, List<Marked> tiles)
            throws ProblemException {
        RuleTerrain terrain = ModelFactory.eINSTANCE.createRuleTerrain();
        describe(terrain, setId, color, setName);
        terrain.setMode(kind == WangKind.EDGE ? TerrainMode.EDGES : TerrainMode.BLOB);
        terrain.setFallback(Fallback.CLOSEST);
        int icon = color.whole("tile", -1, TileTable.ID_MASK, -1);
        if (icon >= 0 && from.sizes().containsKey(address(icon))) {
            terrain.setIconSheet(from.sheet().getId());
            terrain.setIconAddress(address(icon));
        }
        for (Marked tile : tiles) {
            Rule rule = ModelFactory.eINSTANCE.createRule();
            use(rule, tile);
            int[] at = tile.colors();
            // A corner counts only between two sides that do.
            rule.setMask(IntStream.range(0, 8)
                    .filter(i -> at[i] != 0
                            && (i % 2 == 0 || kind == WangKind.MIXED && at[i - 1] != 0 && at[(i + 1) % 8] != 0))
                    .map(i -> 1 << i)
                    .sum());
            terrain.getRules().add(rule);
        }
        return terrain;
    }

    private WangSet wangSet(String id, String name, WangKind kind, List<XmlElement> colors, List<Marked> tiles)
            throws ProblemException {
        WangSet set = ModelFactory.eINSTANCE.createWangSet();
        set.setId(id);
        set.setName(name);
        set.setKind(kind);
        for (XmlElement color : colors) {
            WangTerrain terrain = ModelFactory.eINSTANCE.createWangTerrain();
            describe(terrain, id, color, name + " " + (set.getTerrains().size() + 1));
            terrain.setProbability(color.number("probability", 0, 1e6, 1));
            set.getTerrains().add(terrain);
        }
        for (Marked marked : tiles) {
            WangTile tile = ModelFactory.eINSTANCE.createWangTile();
            use(tile, marked);
            IntStream.range(0, 8).forEach(i -> tile.eSet(TerrainSet.WANG_PARTS.get(i), marked.colors()[i]));
            set.getTiles().add(tile);
        }
        return set;
    }

    private void describe(Terrain terrain, String setId, XmlElement color, String fallbackName)
            throws ProblemException {
        String name = color.attribute("name", "");
        terrain.setId(idFor(setId + " " + name));
        terrain.setName(name.isBlank() ? fallbackName : name);
        Attributes.color(color, "color").ifPresent(terrain::setColor);
        terrain.getProperties().addAll(properties.withClass(color));
    }

    private void use(TileUse use, Marked tile) {
        use.setSheet(from.sheet().getId());
        use.setAddress(address(tile.id()));
    }

    private int address(int id) {
        return ImportedSheets.address(from.sheet(), id);
    }

    /** Tiled gives sets and colours no ids, and names outlast places in a list. */
    private String idFor(String name) {
        return Ids.derived(from.sheet().getId(), "wang " + names.merge(name, 1, Integer::sum) + " " + name);
    }
}
