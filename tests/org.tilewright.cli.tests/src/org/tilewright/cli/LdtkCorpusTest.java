package org.tilewright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tilewright.assets.ImageFiles;
import org.tilewright.assets.Pixels;
import org.tilewright.format.Json;
import org.tilewright.model.Instance;
import org.tilewright.model.tree.Nodes;

/** Other people's LDtk projects render as the tiles in their files, and as the pictures that LDtk exported. */
@Corpus.Needed
class LdtkCorpusTest {
    /** Around a level, for tiles beyond its edge. */
    private static final int BORDER = 256;

    @TempDir
    Path project;

    static Stream<Corpus.Entry> projects() throws IOException {
        return Corpus.of("ldtk");
    }

    static Stream<Corpus.Entry> exported() throws IOException {
        return projects().filter(entry -> !entry.pictures().isEmpty());
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("projects")
    void eachLevelShowsTheTilesThatItsFileResolves(Corpus.Entry entry) throws IOException {
        Commands commands = new Commands(project);
        Iterator<Path> scenes = commands.importing(entry.file()).iterator();
        Json root = read(entry.file());
        for (Json world : Stream.concat(Stream.of(root), root.get("worlds").items().stream())
                .toList()) {
            for (Json listed : world.get("levels").items()) {
                Json level = listed.get("layerInstances").isNull()
                        ? read(entry.file()
                                .resolveSibling(listed.get("externalRelPath").text()))
                        : listed;
                Path scene = scenes.next();
                List<Json> layers = level.get("layerInstances").items().reversed();
                if (level.get("bgRelPath").isNull()) {
                    SamePicture.assertSame(commands.render(scene, "--tiles-only"), paint(root, level, layers), scene);
                    continue;
                }
                for (Json layer : layers) {
                    SamePicture.assertSame(
                            commands.render(
                                    scene,
                                    "--tiles-only",
                                    "--node",
                                    layer.get("__identifier").text()),
                            paint(root, level, List.of(layer)),
                            scene);
                }
            }
        }
        assertThat(commands.load(scenes.next()).getRoot().getChildren())
                .as("a world follows the levels")
                .allMatch(node -> Nodes.component(node, Instance.class).isPresent());
    }

    /** A picture is named PROJECT.ldtk.LEVEL.LAYER, where the layer _bg is the level's image over its colour. */
    @ParameterizedTest(name = "{0}")
    @MethodSource("exported")
    void eachLayerMatchesItsExport(Corpus.Entry entry) throws IOException {
        Commands commands = new Commands(project);
        commands.importing(entry.file());
        for (Path picture : entry.pictures()) {
            String[] names = picture.getFileName().toString().split("\\.");
            Path scene = project.resolve("scenes/" + names[2] + ".scene");
            Pixels expected = ImageFiles.read(picture);
            if (!names[3].equals("_bg")) {
                SamePicture.assertSame(commands.render(scene, "--node", names[3]), expected, picture);
            } else if (Nodes.find(commands.load(scene).getRoot(), "Background image")
                    .isPresent()) {
                SamePicture.assertSame(commands.render(scene, "--node", "Background image"), expected, picture);
            } else {
                assertThat(expected.argb())
                        .containsOnly(commands.load(scene).getBackground().argb());
            }
        }
    }

    private static Json read(Path file) throws IOException {
        return Json.read(Files.readAllBytes(file), file);
    }

    /** Copies each tile's pixels to its place, with no thought of cells. */
    private static Pixels paint(Json root, Json level, List<Json> layers) throws IOException {
        int width = whole(level.get("pxWid")) + 2 * BORDER;
        int[] canvas = new int[width * (whole(level.get("pxHei")) + 2 * BORDER)];
        for (Json layer : layers) {
            if (layer.get("__tilesetRelPath").isNull() || !layer.get("visible").flag(true)) {
                continue;
            }
            Pixels image = ImageFiles.read(
                    root.file().resolveSibling(layer.get("__tilesetRelPath").text()));
            int side = whole(root.get("defs").get("tilesets").items().stream()
                    .filter(set -> set.get("uid")
                            .value()
                            .equals(layer.get("__tilesetDefUid").value()))
                    .findFirst()
                    .orElseThrow()
                    .get("tileGridSize"));
            for (Json tile : Stream.concat(
                            layer.get("autoLayerTiles").items().stream(), layer.get("gridTiles").items().stream())
                    .toList()) {
                int[] from = tile.get("src").ints();
                int[] to = tile.get("px").ints();
                int start = (BORDER + to[1] + whole(layer.get("__pxTotalOffsetY"))) * width
                        + BORDER
                        + to[0]
                        + whole(layer.get("__pxTotalOffsetX"));
                int flips = whole(tile.get("f"));
                int alpha = (int) Math.round(255
                        * tile.get("a").number(0, 1, 1)
                        * layer.get("__opacity").number(0, 1));
                for (int i = 0; i < side * side; i++) {
                    int x = i % side;
                    int y = i / side;
                    int pixel = image.at(
                            from[0] + ((flips & 1) == 0 ? x : side - 1 - x),
                            from[1] + ((flips & 2) == 0 ? y : side - 1 - y));
                    canvas[start + y * width + x] =
                            Pixels.over(Pixels.scale(pixel, alpha), canvas[start + y * width + x]);
                }
            }
        }
        return new Pixels(width, canvas.length / width, canvas);
    }

    private static int whole(Json value) throws IOException {
        return value.whole(Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("projects")
    @Tag("long")
    void tiledDrawsTheExportOfALevelAsWeDo(Corpus.Entry entry) throws Exception {
        new Commands(project)
                .assertTiledDrawsExport(
                        new Commands(project).importing(entry.file()).getFirst());
    }
}
