package org.tilewright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.IntFunction;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.assets.ImageFiles;
import org.tilewright.assets.Pixels;
import org.tilewright.fixtures.AsepriteFile;
import org.tilewright.fixtures.Folders;
import org.tilewright.fixtures.Pictures;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.fixtures.Tmx;

/** Results go to standard output, diagnostics to standard error, and the status says whose fault a failure is. */
class CommandLineTest {
    private static final TileSheet SHEET = TileSheet.clashing(8, 2, 2);

    @TempDir
    Path folder;

    private Path project;
    private Path picture;

    @BeforeEach
    void writeSheet() throws IOException {
        project = folder.resolve("my game");
        picture = folder.resolve("out/map.png");
        SHEET.write(folder.resolve("art.png"));
    }

    private static Tmx map() {
        return new Tmx(2, 1, 8)
                .tileset(1, "art", "art.png", SHEET)
                .layer("Ground", 1, 0)
                .layer("Top", 0, 4);
    }

    private Path scene() throws IOException {
        return Path.of(Call.of("import", map().write(folder.resolve("map.tmx")), "--into", project)
                .results()
                .getFirst());
    }

    @Test
    void helpListsTheCommandsAndEachHasItsOwn() {
        assertThat(Call.of("--help").results())
                .anyMatch(line -> line.startsWith("  new "))
                .anyMatch(line -> line.startsWith("  import "))
                .anyMatch(line -> line.startsWith("  render "));
        assertThat(Call.of("render", "--help").results()).anyMatch(line -> line.contains("--scale"));
    }

    @Test
    void theVersionIsOneLine() {
        assertThat(Call.of("--version").results()).singleElement().asString().matches("Tilewright \\d+\\.\\d+\\.\\d+");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            paint                                 | "paint" is neither a command nor a project
            --colour                              | --colour
            --                                    | subcommand
            new                                   | DIR
            new a --template shooter              | choose from empty
            import a.tmx                          | --into
            render a.scene                        | --output
            render a.scene -o a.png --scale 0     | above 0
            render a.scene -o a.png --scale NaN   | above 0
            render a.scene -o a.png --scale big   | --scale
            render a.scene -o a.scene             | .png
            render a.scene -o a.tmx               | .png
            """)
    void aWrongCallExitsWith2AndPointsToHelp(String arguments, String message) {
        Call.of((Object[]) arguments.split(" ")).assertFailed(2, message, "--help");
    }

    @Test
    void newMakesAProjectOnceAndItsSceneRenders() throws IOException {
        assertThat(Call.of("new", project).results())
                .containsExactly(project.resolve("project.tilewright").toString());
        Map<String, String> made = Folders.contents(project);

        Call.of("new", project).assertFailed(1, "there is a project here already");
        assertThat(Folders.contents(project)).isEqualTo(made);
        assertThat(Call.of("render", project.resolve("scenes/main.scene"), "-o", picture))
                .isEqualTo(new Call(0, "", ""));
        assertThat(ImageFiles.read(picture).argb()).containsOnly(0);
    }

    @Test
    void importPrintsItsScenesInOrderAndItsNotesApart() throws IOException {
        Call call = Call.of(
                "import",
                map().add("<hologram/>").write(folder.resolve("b.tmx")),
                map().write(folder.resolve("a.tmx")),
                "--into",
                project);

        assertThat(call.results())
                .map(Path::of)
                .containsExactly(project.resolve("scenes/b.scene"), project.resolve("scenes/a.scene"));
        assertThat(call.err().lines())
                .containsExactly(folder.resolve("b.tmx") + ":16: not imported: <hologram>, which is not known");
    }

    @Test
    void aProblemInTheUsersFilesExitsWith1() throws IOException {
        Path scene = scene();
        Path map = folder.resolve("map.tmx");

        Call.of("import", folder.resolve("gone.tmx"), "--into", project).assertFailed(1, "gone.tmx: no such file");
        Call.of("import", map, "--into", map).assertFailed(1, map + ": this is a file, not a folder");
        Call.of("render", map, "-o", picture).assertFailed(1, "not in a Tilewright project");
        Call.of("render", project, "-o", picture).assertFailed(1, "not a scene file");
        Call.of("render", project.resolve("tilesets/art.tileset"), "-o", picture)
                .assertFailed(1, "not a scene file");
        Call.of("render", scene, "-o", picture, "--node", "Sky").assertFailed(1, "no node \"Sky\"");
        Call.of("render", scene, "-o", picture, "--scale", "1e5").assertFailed(1, "a smaller --scale");
        Files.writeString(scene, Files.readString(scene).replace("name=\"Ground\"", "x=\"left\""));
        Call.of("render", scene, "-o", picture).assertFailed(1, scene + ":4: ", "expected a number");
        assertThat(picture).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.25, 1, 3})
    void renderDrawsTheMapAtAScale(double scale) throws IOException {
        assertThat(Call.of("render", scene(), "-o", picture, "--scale", scale, "--tiles-only"))
                .isEqualTo(new Call(0, "", ""));

        Pixels drawn = ImageFiles.read(picture);
        int side = (int) (8 * scale);
        assertThat(drawn.argb()).hasSize(2 * side * side);
        assertThat(Pictures.differences(2 * side, side, drawn::at, (x, y) -> TileSheet.color(x < side ? 0 : 3), 0))
                .isEmpty();
    }

    @Test
    void renderDrawsOneNodeAlone() throws IOException {
        Call.of("render", scene(), "-o", picture, "--node", "Top").results();

        assertThat(ImageFiles.read(picture).argb()).containsOnly(0, TileSheet.color(3));
    }

    @Test
    void aMissingImageIsDrawnAsPlaceholdersAndExitsWith1() throws IOException {
        Path scene = scene();
        Files.delete(project.resolve("textures/art.png"));

        Call.of("render", scene, "-o", picture).assertFailed(1, "art.png: no such file");
        assertThat(ImageFiles.read(picture).crop(0, 0, 8, 8).argb())
                .isEqualTo(Pixels.placeholder(8, 8).argb());
    }

    @Test
    void renderShowsAFrameOfAnAsepriteFileAsItIsOnDiskNow() throws IOException {
        IntFunction<AsepriteFile> file = tile -> new AsepriteFile(8, 8, 32)
                .tileset(0, "T", SHEET)
                .tilemapLayer("A", AsepriteFile.VISIBLE, 0)
                .tiles(0, 0, 0, 1, 1)
                .frame(100)
                .tiles(0, 0, 0, 1, tile);
        Commands commands = new Commands(project);
        Path scene = commands.importing(file.apply(2).write(project.resolve("art/level.ase")))
                .getFirst();
        assertThat(commands.render(scene).argb()).containsOnly(TileSheet.color(1));
        file.apply(3).write(project.resolve("art/level.ase"));
        assertThat(commands.render(scene, "--frame", "1").argb()).containsOnly(TileSheet.color(3));
        Call.of("render", scene, "-o", picture, "--frame", 2).assertFailed(1, "there is no frame 2: its last is 1");
        Call.of("render", scene, "-o", picture, "--frame", -1).assertFailed(2, "0 or more");
    }

    @Test
    void aRepeatingImageCoversTheMapAndItsLayersOffsetsAsInTiled() throws IOException {
        Commands commands = new Commands(project);
        Path scene = commands.importing(
                        map().add("<imagelayer offsetx='5.5' repeatx='1'><image source='art.png'/></imagelayer>")
                                .write(folder.resolve("map.tmx")))
                .getFirst();
        assertThat(commands.render(scene).width()).isEqualTo(16 + 6);
    }

    @Test
    void anAsepriteFilesImageLayerIsDrawnWhereItsCelIs() throws IOException {
        int[] colors = {0xFFFF0000, 0xFF00FF00, 0xFF0000FF};
        AsepriteFile file = new AsepriteFile(8, 8, 32)
                .tileset(0, "T", SHEET)
                .tilemapLayer("A", AsepriteFile.VISIBLE, 0)
                .layer("B")
                .cel(1, 4, 2, 3, colors);
        Commands commands = new Commands(project);
        assertThat(commands.render(commands.importing(file.write(folder.resolve("a.aseprite")))
                                .getFirst())
                        .crop(4, 2, 3, 1)
                        .argb())
                .containsExactly(colors);
    }
}
