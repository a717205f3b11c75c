package org.tilewright.format.tiled;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.assets.Pixels;
import org.tilewright.fixtures.Folders;
import org.tilewright.fixtures.TestProject;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.fixtures.Tmx;
import org.tilewright.model.Scene;
import org.tilewright.model.tree.Nodes;

/** A map's tilesets are found, cut and numbered as Tiled does it. */
class TiledTilesetsTest extends Importing {
    @Test
    void oneLayerDrawsFromEmbeddedAndExternalTilesetsWithMarginAndSpacing() throws IOException {
        TileSheet spaced = new TileSheet(8, 2, 2, 3, 2, (tile, x, y) -> TileSheet.color(100 + tile));
        spaced.write(sources.resolve("sets/images/spaced.png"));
        Files.writeString(sources.resolve("sets/spaced.tsx"), Tmx.tsx("spaced", "images/spaced.png", spaced));

        Scene scene = imported(map(3, 1)
                .add("<tileset firstgid='50' source='sets/spaced.tsx'/>")
                .layer("Ground", 53, 6, 50));

        assertThat(shown(scene, "Ground", 0, 0).argb()).containsOnly(TileSheet.color(103));
        assertThat(shown(scene, "Ground", 1, 0).argb()).containsOnly(TileSheet.color(5));
        assertThat(shown(scene, "Ground", 2, 0).argb()).containsOnly(TileSheet.color(100));
    }

    @Test
    void aMapSavedOnWindowsFindsItsFiles() throws IOException {
        SHEET.write(sources.resolve("images/rock.png"));
        Files.writeString(
                sources.resolve("images/Rock.tsx"),
                "\uFEFF" + Tmx.tsx("rock", "..\\IMAGES\\ROCK.PNG", SHEET).replace("\n", "\r\n"));
        Tmx map = new Tmx(1, 1, 8)
                .add("<tileset firstgid='1' source='Images\\rock.TSX'/>")
                .layer("Ground", 2);

        Scene scene = imported(Files.writeString(
                sources.resolve("MAP.TMX"), "\uFEFF" + map.toString().replace("\n", "\r\n")));

        assertThat(shown(scene, "Ground", 0, 0).argb()).containsOnly(TileSheet.color(1));
        assertThat(notes).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"columns='3' tilecount='6'><image", "><image width='24' height='16'"})
    void aMissingImageIsNamedAndItsCellsShowOnceItIsThere(String size) throws IOException {
        Scene scene = imported(new Tmx(1, 1, 8)
                .add("<tileset firstgid='1' name='a' tilewidth='8' tileheight='8' " + size
                        + " source='gone.png'/></tileset>")
                .layer("Ground", 6));

        assertThat(notes).singleElement().asString().contains("gone.png: no such file", "textures/gone.png");
        assertThat(shown(scene, "Ground", 0, 0).argb())
                .isEqualTo(Pixels.placeholder(8, 8).argb());
        SHEET.write(project.resolve("textures/gone.png"));
        assertThat(shown(scene, "Ground", 0, 0).argb()).containsOnly(TileSheet.color(5));
    }

    @Test
    void cellsPastTheEndOfTheirTilesetAreKeptAndNamed() throws IOException {
        Scene scene = imported(map(2, 1).layer("Ground", 8, 9));

        assertThat(TestProject.tilemap(scene, "Ground").getCells().get(0, 0)).isEqualTo(SHEET.cell(7));
        assertThat(notes).singleElement().asString().contains("map.tmx:6: ", "tile 8 ", "the tileset \"art\"");
    }

    @Test
    void aSheetOfOver256ColumnsKeepsEveryTile() throws IOException {
        TileSheet wide = new TileSheet(1, 300, 2, 0, 0, (tile, x, y) -> 0xFF000000 | tile);
        wide.write(sources.resolve("wide.png"));

        Scene scene =
                imported(new Tmx(1, 1, 1).tileset(1, "wide", "wide.png", wide).layer("Ground", 590));

        assertThat(shown(scene, "Ground", 0, 0).argb()).containsExactly(0xFF000000 | 589);
    }

    @Test
    void aCollectionKeepsItsIdsAndRectangles() throws IOException {
        Scene scene = imported(new Tmx(1, 1, 8).add("""
                <tileset firstgid="1" name="props" tilewidth="24" tileheight="16">
                <tile id="3"><image source="art.png"/></tile>
                <tile id="40" x="8" y="8" width="8" height="4"><image source="art.png"/></tile>
                </tileset>""").layer("Whole", 4).layer("Part", 41));

        assertThat(shown(scene, "Whole", 0, 0).argb()).hasSize(24 * 16);
        assertThat(shown(scene, "Part", 0, 0).argb()).hasSize(8 * 4).containsOnly(TileSheet.color(4));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "../../../escaped",
                "..\\..\\..\\escaped",
                "FOLDER/escaped",
                "..",
                "CON",
                "a&#10;b",
                "&lt;x&gt;&quot;"
            })
    void noNameLeadsOutOfTheProject(String hostile) throws IOException {
        String name = hostile.replace("FOLDER", folder.toString());

        Scene scene =
                imported(new Tmx(1, 1, 8).tileset(1, name, "art.png", SHEET).layer(name, 1));

        assertThat(Folders.contents(folder).keySet())
                .filteredOn(path -> !path.startsWith("sources/")
                        && !path.matches("a/b/project/(imports/.*|\\.gitattributes|\\.gitignore)"))
                .hasSize(4)
                .allMatch(path ->
                        path.matches("a/b/project/(project\\.tilewright|(scenes|tilesets|textures)/[^./][^/]*)"));
        assertThat(project.resolve(
                        Nodes.layers(scene.getRoot()).getFirst().getTileset().path()))
                .isRegularFile();
    }
}
