package org.tilewright.format.tiled;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.assets.Assets;
import org.tilewright.editing.Templates;
import org.tilewright.fixtures.Folders;
import org.tilewright.fixtures.TestProject;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.fixtures.Tmx;
import org.tilewright.model.CollisionRole;
import org.tilewright.model.CollisionShape;
import org.tilewright.model.GridShape;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.RuleTerrain;
import org.tilewright.model.Scene;
import org.tilewright.model.Terrain;
import org.tilewright.model.TerrainMode;
import org.tilewright.model.Tile;
import org.tilewright.model.Tilemap;
import org.tilewright.model.Tileset;
import org.tilewright.model.WangKind;
import org.tilewright.model.WangSet;
import org.tilewright.model.WangTile;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.tree.Sheets;
import org.tilewright.model.tree.TerrainRef;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.Points;
import org.tilewright.tiles.terrain.LayerEditor;

/** What Tiled says of tiles carries over: collision, tags, animation and terrains. */
class TiledTilesTest extends Importing {
    private Tileset tileset(String content) throws IOException {
        imported(new Tmx(1, 1, 8)
                .add(Tmx.tsx("art", "art.png", SHEET)
                        .replace("<tileset ", "<tileset firstgid='1' ")
                        .replace("</tileset>", content + "</tileset>")));
        return new ProjectFiles(project).load(new AssetPath("tilesets/art.tileset"), Tileset.class);
    }

    private static Tile tile(Tileset tileset, int id) {
        return Sheets.tile(tileset.getSheets().getFirst(), Cell.address(SHEET.cell(id)))
                .orElseGet(ModelFactory.eINSTANCE::createTile);
    }

    private static String with(int id, String name, String value) {
        return "<tile id='" + id + "'><properties><property name='" + name + "' value='" + value
                + "'/></properties></tile>";
    }

    @Test
    void shapesBecomeCollisionAndOtherTilesHaveNone() throws IOException {
        Tileset set = tileset("""
                <tile id="0"><objectgroup><object width="8" height="8"/></objectgroup></tile>
                <tile id="1"><objectgroup><object y="4" width="8" height="2"/></objectgroup></tile>
                <tile id="2"><objectgroup><object y="8"><polygon points="0,0 8,0 8,-8"/></object></objectgroup></tile>
                <tile id="3"><objectgroup><object y="2"><polyline points="0,0 8,0"/></object></objectgroup></tile>""");
        assertThat(tile(set, 0).getCollision()).isEqualTo(CollisionShape.FULL);
        assertThat(tile(set, 1))
                .extracting(Tile::getCollision, Tile::getRectY, Tile::getRectHeight)
                .containsExactly(CollisionShape.RECTANGLE, 0.5, 0.25);
        assertThat(tile(set, 2).getOutlines()).containsExactly(Points.parse("0,8 8,8 8,0"));
        assertThat(tile(set, 3).getOutlines()).containsExactly(Points.parse("0,2 8,2 8,3 0,3"));
        assertThat(tile(set, 4).getCollision()).isEqualTo(CollisionShape.NONE);
    }

    @Test
    void anIsometricTilesetsShapesLieOnTheDiamondAtItsFoot() throws IOException {
        Tileset set = tileset("<grid orientation='isometric' width='8' height='4'/><tile id='0'>"
                + "<objectgroup><object width='4' height='4'/></objectgroup></tile>");
        assertThat(tile(set, 0).getOutlines()).containsExactly(Points.parse("4,4 8,6 4,8 0,6"));
    }

    @Test
    void aTilesOwnPropertyComesBeforeItsTilesets() throws IOException {
        Tileset set = tileset("<properties><property name='solid' type='bool' value='true'/></properties>"
                + with(0, "collision", "one-way") + with(1, "area", "spikes") + with(2, "collision", "none")
                + with(3, "collision", "bouncy"));
        assertThat(tile(set, 0).getRole()).isEqualTo(CollisionRole.ONE_WAY);
        assertThat(tile(set, 1))
                .extracting(Tile::getRole, Tile::getAreaName)
                .containsExactly(CollisionRole.AREA, "spikes");
        assertThat(tile(set, 2).getCollision()).isEqualTo(CollisionShape.NONE);
        assertThat(tile(set, 5))
                .extracting(Tile::getCollision, Tile::getRole)
                .containsExactly(CollisionShape.FULL, CollisionRole.SOLID);
        assertThat(notes).singleElement().asString().contains("\"bouncy\"");
    }

    @Test
    void aTilesetThatSaysNothingOfCollisionGetsItFromItsArt() throws IOException {
        new TileSheet(8, 3, 2, 0, 0, (tile, x, y) -> tile == 0 || tile == 1 && y >= 8 - x ? 0xFF000000 : 0)
                .write(sources.resolve("art.png"));
        Tileset set = tileset("");
        assertThat(IntStream.range(0, 3).mapToObj(id -> tile(set, id).getCollision()))
                .containsExactly(CollisionShape.FULL, CollisionShape.OUTLINES, CollisionShape.NONE);
    }

    @Test
    void classesProbabilitiesAndFramesAreKept() throws IOException {
        Tile tile = tile(
                tileset("<tile id='1' class='water' probability='0.25'><animation><frame tileid='4' "
                        + "duration='120'/><frame tileid='1' duration='80'/></animation></tile>"),
                1);
        assertThat(tile.getTags()).containsExactly("water");
        assertThat(tile.getPriority()).isEqualTo(0.25);
        assertThat(tile.getFrames())
                .extracting(frame -> frame.getAddress() + " " + frame.getDuration())
                .containsExactly(Cell.place(1, 1) + " 120", "1 80");
    }

    @Test
    void aOneColourEdgeSetPaintsAsATerrainWhoseEmptyTileIsTheLoneOne() throws IOException {
        Tileset set = tileset("""
                <wangsets><wangset name="Paths" type="edge"><wangcolor name="road" color="#804000"/>
                <wangtile tileid="0" wangid="0,0,0,0,0,0,0,0"/><wangtile tileid="1" wangid="0,0,1,0,0,0,0,0"/>
                <wangtile tileid="2" wangid="0,0,0,0,0,0,1,0"/></wangset></wangsets>""");
        RuleTerrain road = set.getTerrains().getFirst();
        assertThat(road).extracting(Terrain::getName, RuleTerrain::getMode).containsExactly("road", TerrainMode.EDGES);
        Tilemap layer = Templates.layer();
        layer.setTileset(new AssetPath("tilesets/art.tileset"));
        LayerEditor editor = new Assets(new ProjectFiles(project)).editor(layer);
        for (CellRect area : List.of(new CellRect(2, 2, 2, 1), new CellRect(6, 2, 1, 1))) {
            editor.paint(area, new TerrainRef(layer.getTileset(), road.getId()));
            editor.retile(area);
        }
        assertThat(IntStream.of(2, 3, 6).map(x -> editor.content().cells().get(x, 2)))
                .containsExactly(SHEET.cell(1), SHEET.cell(2), SHEET.cell(0));
    }

    /** Tiled 1.5 and later, 1.1 to 1.4, and the terrains before those. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "<wangsets><wangset name='S' type='corner'><wangcolor name='sand'/>"
                        + "<wangcolor name='sea'/><wangtile tileid='4' wangid='0,2,0,1,0,0,0,1'/>"
                        + "</wangset></wangsets>",
                "<wangsets><wangset name='S'><wangcornercolor name='sand'/><wangcornercolor "
                        + "name='sea'/><wangtile tileid='4' wangid='0x10001020'/></wangset></wangsets>",
                "<terraintypes><terrain name='sand'/><terrain name='sea'/></terraintypes>"
                        + "<tile id='4' terrain='0,1,,0'/>"
            })
    void everyFormOfACornerSetGivesTheSameTerrains(String content) throws IOException {
        WangSet set = tileset(content).getWangSets().getFirst();
        assertThat(set.getKind()).isEqualTo(WangKind.CORNER);
        assertThat(set.getTerrains()).extracting(Terrain::getName).containsExactly("sand", "sea");
        assertThat(set.getTiles().getFirst())
                .extracting(
                        WangTile::getAddress,
                        WangTile::getNorthWest,
                        WangTile::getNorthEast,
                        WangTile::getSouthWest,
                        WangTile::getSouthEast)
                .containsExactly(Cell.place(1, 1), 1, 2, 0, 1);
    }

    @Test
    void mapsWithDifferentGridsShareATilesetFileAndKeepTheirGrids() throws IOException {
        Files.writeString(sources.resolve("set.tsx"), Tmx.tsx("set", "art.png", SHEET));
        Tmx map =
                new Tmx(1, 1, 8).add("<tileset firstgid='1' source='set.tsx'/>").layer("Ground", 1);
        Scene square = imported(map.write(sources.resolve("a.tmx")));
        Scene diamond = imported(map.with("orientation", "isometric").write(sources.resolve("b.tmx")));
        Assets assets = new Assets(new ProjectFiles(project));
        assertThat(Stream.of(square, diamond)
                        .map(scene -> assets.grid(TestProject.tilemap(scene, "Ground"))
                                .getShape()))
                .containsExactly(GridShape.SQUARE, GridShape.ISOMETRIC);
        assertThat(Folders.contents(project.resolve("tilesets"))).hasSize(1);
    }
}
