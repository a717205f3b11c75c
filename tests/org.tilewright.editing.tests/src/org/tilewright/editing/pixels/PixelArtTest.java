package org.tilewright.editing.pixels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.core.commands.operations.DefaultOperationHistory;
import org.eclipse.core.commands.operations.IOperationHistory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.assets.Pixels;
import org.tilewright.editing.History;
import org.tilewright.editing.OpenProject;
import org.tilewright.editing.tilesets.TerrainEdits;
import org.tilewright.fixtures.Terrains;
import org.tilewright.fixtures.TestProject;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.model.BlockKind;
import org.tilewright.model.BlockPicture;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.values.Rgba;

/** Drawing on a PNG file. */
class PixelArtTest {
    private static final Rgba RED = Rgba.parse("#ff0000");

    @TempDir
    Path folder;

    private final IOperationHistory operations = new DefaultOperationHistory();
    private OpenProject project;
    private PixelArt art;
    private Path file;
    private int changes;

    @BeforeEach
    void makeAPicture() throws IOException {
        new TestProject(folder);
        project = OpenProject.open(folder, operations);
        art = new PixelArt(project, PixelArt.create(project, "dot", 4, 4), operations, () -> changes++);
        file = project.files().fileOf(art.path());
    }

    private void stroke(PixelTool tool, Rgba color, int x, int y, int toX, int toY) throws ProblemException {
        PixelStroke stroke = art.begin(tool, color, new CellPoint(x, y));
        stroke.moveTo(new CellPoint(toX, toY));
        stroke.finish();
    }

    private String shown() {
        Pixels image = project.assets().image(art.path()).orElseThrow();
        return IntStream.range(0, image.argb().length)
                .mapToObj(i -> (i > 0 && i % image.width() == 0 ? " " : "") + (image.argb()[i] == 0 ? "." : "#"))
                .collect(Collectors.joining());
    }

    @Test
    void aStrokeIsOneStepWhoseUndoBringsTheVeryFileBack() throws Exception {
        byte[] blank = Files.readAllBytes(file);
        stroke(PixelTool.PENCIL, RED, 1, 1, 9, 9);
        stroke(PixelTool.ERASER, RED, 0, 0, 3, 0);
        assertThat(shown()).isEqualTo(".... .#.. ..#. ...#");
        assertThat(operations.getUndoHistory(project.history().context())).hasSize(1);
        operations.undo(project.history().context(), null, null);
        assertThat(file).hasBinaryContent(blank);
        assertThat(shown()).doesNotContain("#");
        assertThat(changes).isEqualTo(2);
    }

    @Test
    void aFillStopsAtADiagonalAndAtItsFrame() throws IOException {
        stroke(PixelTool.PENCIL, RED, 0, 0, 3, 3);
        art.addFrame();
        stroke(PixelTool.FILL, RED, 3, 0, 3, 0);
        assertThat(shown()).isEqualTo("#####... .###.#.. ..##..#. ...#...#");
    }

    @Test
    void faintPixelsThatAreNotTouchedKeepTheirColour() throws IOException {
        Rgba faint = new Rgba(13, 77, 201, 3);
        stroke(PixelTool.PENCIL, faint, 0, 0, 0, 0);
        stroke(PixelTool.PENCIL, RED, 1, 1, 1, 1);
        assertThat(art.colorAt(CellPoint.ORIGIN)).isEqualTo(faint);
    }

    @Test
    void anUndoLeavesWhatAnotherProgramHasSaved() throws IOException {
        stroke(PixelTool.PENCIL, RED, 0, 0, 0, 0);
        TileSheet.clashing(4, 1, 1).write(file);
        byte[] theirs = Files.readAllBytes(file);
        assertThatThrownBy(() -> operations.undo(project.history().context(), null, null))
                .hasMessageContaining("another program has changed it");
        assertThat(file).hasBinaryContent(theirs);
    }

    @Test
    void itsFramesAreTheStepsOfABlock() throws IOException {
        art.addFrame();
        art.addFrame();
        assertThat(new TerrainEdits(project, Terrains.PATH).picturesOf(art.path(), BlockKind.WALL))
                .extracting(BlockPicture::getFrame)
                .containsExactly(0, 1, 2);
    }

    @Test
    void aLargePictureIsRefusedWithTheLimit() throws IOException {
        art = new PixelArt(project, PixelArt.create(project, "dot", 1025, 1), operations, () -> {});
        assertThat(art.path()).isNotEqualTo(project.files().pathOf(file).orElseThrow());
        assertThatThrownBy(() -> stroke(PixelTool.PENCIL, RED, 0, 0, 0, 0)).hasMessageContaining("up to 1024 pixels");
    }

    @Test
    void theOldestStrokesAreForgottenToKeepToTheMemoryBudget() throws IOException {
        // Each stroke keeps two versions of the file, which are a little larger than the blank one.
        History history = new History(project.files(), operations, 7 * Files.size(file));
        art = new PixelArt(
                new OpenProject(project.files(), project.assets(), history, project.paintBox()),
                art.path(),
                operations,
                () -> {});
        for (int i = 0; i < 16; i++) {
            stroke(PixelTool.PENCIL, RED, i % 4, i / 4, i % 4, i / 4);
        }
        assertThat(operations.getUndoHistory(history.context())).hasSizeBetween(2, 3);
    }
}
