package org.tilewright.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.tilewright.assets.Assets;
import org.tilewright.assets.ImageFiles;
import org.tilewright.assets.Pixels;
import org.tilewright.fixtures.Pictures;
import org.tilewright.model.Scene;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.grid.Box;
import org.tilewright.render.SceneBounds;

/**
 * Other people's maps render as Tiled draws them. The folder's {@code INDEX.tsv} has a row for each: its path, format,
 * features, expected picture, and notes on that picture.
 */
@EnabledIfEnvironmentVariable(
        named = CorpusTest.VARIABLE,
        matches = ".+",
        disabledReason = "set " + CorpusTest.VARIABLE + " to a folder of maps with an INDEX.tsv")
class CorpusTest {
    static final String VARIABLE = "TILEWRIGHT_CORPUS";
    private static final Set<String> NOT_IMPORTED = Set.of("image-layer", "json-tileset", "oblique");
    /** In each premultiplied channel. */
    private static final int TOLERANCE = 3;

    @TempDir
    Path project;

    static Stream<Arguments> maps() throws IOException {
        Path corpus = Path.of(System.getenv(VARIABLE));
        return Files.readAllLines(corpus.resolve("INDEX.tsv")).stream()
                .map(line -> line.split("\t"))
                .filter(row -> row[1].equals("tmx") && !row[3].equals("-") && !row[4].contains("inexact="))
                .filter(row -> Collections.disjoint(NOT_IMPORTED, List.of(row[2].split(","))))
                .map(row -> arguments(named(row[0], corpus.resolve(row[0])), corpus.resolve(row[3]), row[4]));
    }

    /** Tiled cuts off art that overhangs the map, so only its picture's area is compared, lined up at cell (0, 0). */
    @ParameterizedTest(name = "{0}")
    @MethodSource("maps")
    void aMapRendersAsTiledDrawsIt(Path map, Path expectedFile, String notes) throws IOException {
        Path sceneFile =
                Path.of(Call.of("import", map, "--into", project).results().getFirst());
        Path picture = project.resolve("render.png");
        Call.of("render", sceneFile, "-o", picture, "--tiles-only").results();

        ProjectFiles files = new ProjectFiles(project);
        Scene scene = files.load(files.pathOf(sceneFile).orElseThrow(), Scene.class);
        Box area = SceneBounds.of(scene.getRoot(), new Assets(files));
        var origin = Pattern.compile("cell00=(-?\\d+),(-?\\d+)")
                .matcher(notes)
                .results()
                .findFirst()
                .orElseThrow();
        int shiftX = area.isEmpty() ? 0 : pixelsUpTo(-area.minX(), scene) - Integer.parseInt(origin.group(1));
        int shiftY = area.isEmpty() ? 0 : pixelsUpTo(area.maxY(), scene) - Integer.parseInt(origin.group(2));

        Pixels actual = ImageFiles.read(picture);
        Pixels expected = ImageFiles.read(expectedFile);
        assertThat(Pictures.differences(
                        expected.width(),
                        expected.height(),
                        (x, y) -> actual.at(x + shiftX, y + shiftY),
                        expected::at,
                        TOLERANCE))
                .as("%s", map)
                .isEmpty();
    }

    private static int pixelsUpTo(double units, Scene scene) {
        return (int) Math.ceil(units * scene.getPixelsPerUnit() - 1e-6);
    }
}
