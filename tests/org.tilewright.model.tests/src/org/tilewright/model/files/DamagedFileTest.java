package org.tilewright.model.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.tilewright.fixtures.Folders;
import org.tilewright.fixtures.Seeded;
import org.tilewright.fixtures.TestProject;
import org.tilewright.model.Document;
import org.tilewright.model.Node;
import org.tilewright.model.Scene;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.DamagedCellsException;
import org.tilewright.model.values.ProblemException;

/** A file that cannot be read says where and why, and is never saved over. */
class DamagedFileTest {
    @TempDir
    Path folder;

    private ProjectFiles files;
    private Path file;

    @BeforeEach
    void copySamples() throws IOException {
        files = new ProjectFiles(Folders.copy(Samples.FOLDER, folder));
        file = files.fileOf(Samples.SCENE);
    }

    static Stream<Arguments> damage() {
        return Stream.of(
                arguments("format=\"1\"", "format=\"2\" shiny=\"yes\"", 2, "a newer Tilewright"),
                arguments(" format=\"1\"", "", 2, "needs the attribute format"),
                arguments("(</?)scene", "$1tileset", 2, "expected <scene> but found <tileset>"),
                arguments("x=\"-1.5\"", "x=\"-1,5\"", 4, "x=\"-1,5\": expected a number"),
                arguments("x=\"-1.5\"", "x=\"NaN\"", 4, "expected a number"),
                arguments("opacity=\"0.5\"", "opacity=\"50\"", 4, "from 0 to 1"),
                arguments("locked=\"true\"", "lokced=\"true\"", 4, "cannot have the attribute lokced"),
                arguments("<tilemap tileset=\"", "<tilemap tileset=\"../", 5, "a path inside the project"),
                arguments("left-up", "sideways", 6, "expected one of"),
                arguments("<grid ", "<gird ", 6, "<gird> does not belong in <tilemap>"),
                arguments("(<grid .*)", "$1\n$1", 7, "only one <grid>"),
                arguments("  0 0 ", "  1 0 ", 11, "checksum does not match"),
                arguments("(  0 0 \\w+) .*", "$1", 11, "must have a column, a row, a checksum and data"),
                arguments("(  0 0 .*)", "$1\n$1", 12, "listed twice"),
                arguments("2c3d4e5f60718293", "1b2c3d4e5f607182", 15, "used twice"),
                arguments("(?m)^( +0 0 .*)", "<<<<<<< HEAD\n$1\n=======\n$1\n>>>>>>> theirs", 11, "merge conflict"),
                arguments("(?m)^(<scene .*)", "<<<<<<< HEAD\n$1\n=======\n$1\n>>>>>>> theirs", 2, "merge conflict"),
                arguments("(?s)</cells>.*", "", 12, "not well-formed"),
                arguments("(?s).+", "", 1, "the file is empty"));
    }

    @ParameterizedTest
    @MethodSource("damage")
    void damageIsReportedByFileLineAndCauseAndNeverOverwritten(
            String pattern, String replacement, int line, String cause) throws IOException {
        DocumentResource open = files.load(Samples.SCENE);
        Document before = open.document();
        String damaged = Samples.sceneText().replaceAll(pattern, replacement);
        Files.writeString(file, damaged);

        assertThatThrownBy(open::read)
                .isInstanceOf(ProblemException.class)
                .hasMessageStartingWith(file + ":" + line + ": ")
                .hasMessageContaining(cause);
        assertThatThrownBy(open::acceptDiskState).hasMessageContaining(cause);
        assertThatThrownBy(open::write).hasMessageContaining("not saved");
        assertThat(open.document()).isSameAs(before);
        assertThat(Files.readString(file)).isEqualTo(damaged);
    }

    @Test
    void aFileCutShortAnywhereIsRefusedWithALine() throws IOException {
        String whole = Samples.sceneText().strip();
        for (int length = 0; length < whole.length(); length += 3) {
            String cut = whole.substring(0, length);
            assertThatThrownBy(() -> Samples.scene(cut))
                    .isInstanceOf(ProblemException.class)
                    .hasMessageMatching("cave\\.scene:\\d+: .+");
        }
    }

    @Seeded
    void aChangedCharacterIsRefusedOrReadAsSomethingThatCanBeSaved(Random random) throws IOException {
        String whole = Samples.sceneText();
        for (int i = 0; i < 100; i++) {
            StringBuilder text = new StringBuilder(whole);
            text.setCharAt(random.nextInt(text.length()), (char) random.nextInt(128));
            Scene scene;
            try {
                scene = Samples.scene(text.toString());
            } catch (ProblemException refused) {
                assertThat(refused.problem().line()).isPositive();
                continue;
            }
            String saved = Samples.text(scene);
            assertThat(Samples.text(Samples.scene(saved))).isEqualTo(saved);
        }
    }

    @Test
    void aChunkThatDoesNotDecodeIsReportedWhenItIsFirstRead() throws IOException {
        CRC32 crc = new CRC32();
        crc.update("0 0 AAAA".getBytes(StandardCharsets.US_ASCII));
        Scene scene =
                Samples.scene(Samples.sceneText().replaceAll("  0 0 .*", "0 0 %08x AAAA".formatted(crc.getValue())));
        CellGrid cells = TestProject.tilemap(scene, "Floor").getCells();

        assertThatThrownBy(() -> cells.get(0, 0))
                .isInstanceOf(DamagedCellsException.class)
                .hasMessageStartingWith("cave.scene:11: this chunk does not decode");
    }

    @Test
    void anotherProgramsChangeIsReplacedOnlyOnceItIsAccepted() throws IOException {
        DocumentResource open = files.load(Samples.SCENE);
        Files.writeString(file, Samples.sceneText().replace("Floor", "Flour"));

        assertThat(open.changedOnDisk()).isTrue();
        assertThatThrownBy(open::write).hasMessageContaining("another program has changed the file");
        open.acceptDiskState();
        open.write();
        assertThat(Files.readString(file)).isEqualTo(Samples.sceneText());
        assertThat(open.changedOnDisk()).isFalse();
    }

    @Test
    void whatCouldNotBeReadBackIsNotSaved() throws IOException {
        DocumentResource open = files.load(Samples.SCENE);
        Node root = ((Scene) open.document()).getRoot();

        root.setX(Double.NaN);
        assertThatThrownBy(open::write).hasMessageContaining("cannot be saved: x is NaN");
        root.setX(0);
        root.setName("bell\7");
        assertThatThrownBy(open::write).hasMessageContaining("control characters");
        root.setName("Cave");
        root.getChildren().add(EcoreUtil.copy(root.getChildren().getFirst()));
        assertThatThrownBy(open::write).hasMessageContaining("is used twice");
        assertThat(Folders.contents(folder)).isEqualTo(Folders.contents(Samples.FOLDER));
    }
}
