package org.tilewright.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.fixtures.TestProject;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.Problem;

/** A project's art, and what stands in when it cannot be read. */
class AssetsTest {
    private static final TileSheet SHEET = TileSheet.clashing(4, 3, 2).spaced(2, 1);
    private static final AssetPath IMAGE = new AssetPath("textures/art.png");

    @TempDir
    Path folder;

    private SheetRef sheet;
    private Assets assets;

    @BeforeEach
    void makeProject() throws IOException {
        TestProject project = new TestProject(folder);
        sheet = project.addTileset("art", SHEET);
        assets = new Assets(project.files());
    }

    @Test
    void tilesAreCutFromBetweenTheMarginAndTheSpacing() {
        for (int tile = 0; tile < 6; tile++) {
            assertThat(assets.art(sheet).tile(Cell.address(SHEET.cell(tile))).argb())
                    .hasSize(16)
                    .containsOnly(TileSheet.color(tile));
        }
        assertThat(assets.art(sheet).tile(Cell.place(3, 0))).isNull();
        assertThat(assets.problems()).isEmpty();
    }

    @Test
    void aMissingImageIsAPlaceholderAndOneProblemUntilItReturns() throws IOException {
        Path file = folder.resolve(IMAGE.path());
        Files.delete(file);
        AtomicInteger told = new AtomicInteger();
        assets.onProblems(told::incrementAndGet);

        assertThat(assets.art(sheet).tile(0).argb())
                .isEqualTo(Pixels.placeholder(4, 4).argb());
        assertThat(assets.image(IMAGE)).isEmpty();
        assertThat(assets.problems()).containsExactly(new Problem(file, 0, "no such file"));

        SHEET.write(file);
        assets.forget(IMAGE);
        assertThat(assets.art(sheet).tile(0).argb()).containsOnly(TileSheet.color(0));
        assertThat(assets.problems()).isEmpty();
        assertThat(told).hasValue(2);
    }

    @Test
    void aDamagedTilesetHasNoTilesAndIsAProblemUntilItIsMended() throws IOException {
        Path file = folder.resolve(sheet.tileset().path());
        String whole = Files.readString(file);
        Files.writeString(file, whole.replace("columns=\"3\"", "columns=\"three\""));

        assertThat(assets.art(sheet).has(0)).isFalse();
        assertThat(assets.problems()).extracting(Problem::file, Problem::line).containsExactly(tuple(file, 4));

        Files.writeString(file, whole);
        assets.forget(sheet.tileset());
        assertThat(assets.art(sheet).has(0)).isTrue();
    }

    @Test
    void aSheetThatItsTilesetLacksIsAProblem() {
        assertThat(assets.art(new SheetRef(sheet.tileset(), "gone")).has(0)).isFalse();
        assertThat(assets.problems()).singleElement().asString().contains("art.tileset", "gone");
    }

    @Test
    void artIsKeptUntilItsOwnImageChanges() {
        SheetArt first = assets.art(sheet);

        assets.forget(new AssetPath("textures/other.png"));
        assertThat(assets.art(sheet)).isSameAs(first);
        assets.forget(IMAGE);
        assertThat(assets.art(sheet)).isNotSameAs(first);
    }
}
