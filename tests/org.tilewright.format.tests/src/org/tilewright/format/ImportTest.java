package org.tilewright.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.fixtures.Folders;
import org.tilewright.fixtures.TestProject;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.model.ImageCollection;
import org.tilewright.model.Project;
import org.tilewright.model.Scene;
import org.tilewright.model.Tileset;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.ProblemException;

/** An import only ever adds files, and adds all of them or none. */
class ImportTest {
    @TempDir
    Path sources;

    @TempDir
    Path parent;

    private Path project;

    @BeforeEach
    void writeImages() throws IOException {
        project = parent.resolve("games/new");
        TileSheet.clashing(4, 1, 1).write(sources.resolve("a/art.png"));
        TileSheet.clashing(4, 2, 1).write(sources.resolve("b/art.png"));
    }

    private Path list(String name, String... lines) throws IOException {
        return Files.write(sources.resolve(name), List.of(lines));
    }

    private Import.Outcome run(Path... files) throws IOException {
        return Import.run(List.of(files), project, new NullProgressMonitor());
    }

    /** The images that a scene reaches through its tileset. */
    private List<Path> imagesOf(AssetPath scene) throws IOException {
        ProjectFiles files = new ProjectFiles(project);
        Tileset tileset = files.load(
                TestProject.tilemap(files.load(scene, Scene.class), "Root").getTileset(), Tileset.class);
        return ((ImageCollection) tileset.getSheets().getFirst())
                .getPictures().stream()
                        .map(picture -> files.fileOf(picture.getImage()))
                        .toList();
    }

    @Test
    void aNewFolderBecomesAProjectThatStartsAtTheFirstScene() throws IOException {
        Import.Outcome outcome = run(list("two.list", "a/art.png"), list("one.Lst", "a/art.png"));

        assertThat(outcome.scenes())
                .extracting(AssetPath::path)
                .containsExactly("scenes/two.scene", "scenes/one.scene");
        assertThat(Folders.contents(project).keySet())
                .filteredOn(path -> !path.startsWith("imports/"))
                .containsOnly(
                        ".gitattributes",
                        ".gitignore",
                        "project.tilewright",
                        "scenes/one.scene",
                        "scenes/two.scene",
                        "textures/art.png",
                        "tilesets/pictures.tileset");
        assertThat(new ProjectFiles(project)
                        .load(ProjectFiles.SETTINGS, Project.class)
                        .getStartScene())
                .isEqualTo(outcome.scenes().getFirst());
    }

    @Test
    void differentImagesOfOneNameAreBothKeptAndNeitherIsCopiedTwice() throws IOException {
        run(list("one.list", "b/art.png"));
        List<Path> images = imagesOf(run(list("two.list", "a/art.png", "b/art.png", "a/../a/art.png"))
                .scenes()
                .getFirst());

        assertThat(images.get(0))
                .hasSameBinaryContentAs(sources.resolve("a/art.png"))
                .isEqualTo(images.get(2));
        assertThat(images.get(1)).hasSameBinaryContentAs(sources.resolve("b/art.png"));
        assertThat(Folders.contents(project.resolve("textures"))).hasSize(2);
    }

    @Test
    void aMissingImageDoesNotBorrowAnotherOfItsName() throws IOException {
        List<Path> images = imagesOf(
                run(list("one.list", "gone/art.png", "a/art.png")).scenes().getFirst());

        assertThat(images.get(0)).doesNotExist();
        assertThat(images.get(1)).hasSameBinaryContentAs(sources.resolve("a/art.png"));
    }

    @Test
    void anImageAlreadyInTheProjectIsUsedWhereItIs() throws IOException {
        Path inside = TileSheet.clashing(4, 1, 1).write(project.resolve("my art/rock.png"));

        assertThat(imagesOf(run(list("one.list", inside.toString())).scenes().getFirst()))
                .containsExactly(inside);
    }

    @Test
    void aFileThatIsNoImageIsNotCopiedIn() throws IOException {
        Import.Outcome outcome =
                run(list("one.list", list("diary.png", "private words").toString()));

        assertThat(outcome.notes()).singleElement().asString().contains("diary.png", "not a PNG");
        assertThat(project.resolve("textures")).doesNotExist();
    }

    @Test
    void aSceneOfTheUsersOwnIsKeptAndTheImportedOneGoesBesideIt() throws IOException {
        Path source = list("one.list", "a/art.png");
        Path edited = Files.writeString(
                Files.createDirectories(project.resolve("scenes")).resolve("one.scene"), "a day's work");

        Import.Outcome again = run(source);

        assertThat(edited).hasContent("a day's work");
        assertThat(again.scenes()).extracting(AssetPath::path).containsExactly("scenes/one-2.scene");
        assertThat(again.notes()).singleElement().asString().contains("scenes/one.scene is different and was kept");
    }

    @Test
    void aFailedImportTakesBackEvenItsFolders() {
        assertThatThrownBy(() -> run(list("good.list", "a/art.png"), list("bad.list", "crash")))
                .isInstanceOf(ProblemException.class)
                .hasMessageContainingAll("bad.list", "the importer in org.tilewright.format", "a bug");
        assertThat(parent).isEmptyDirectory();
    }

    @Test
    void aFailedImportKeepsTheFilesThatItShared() throws IOException {
        run(list("one.list", "a/art.png"));
        Map<String, String> before = Folders.contents(project);

        assertThatThrownBy(() -> run(list("two.list", "a/art.png", "b/art.png"), list("x.broken")))
                .hasMessageContaining("NoSuchImporter");
        assertThat(Folders.contents(project)).isEqualTo(before);
    }

    @Test
    void aCancelledImportChangesNothing() {
        IProgressMonitor cancelledAfterOne = new NullProgressMonitor() {
            @Override
            public void subTask(String name) {
                setCanceled(isCanceled() || name.equals("two.list"));
            }
        };

        assertThatThrownBy(() -> Import.run(
                        List.of(list("one.list", "a/art.png"), list("two.list")), project, cancelledAfterOne))
                .isInstanceOf(OperationCanceledException.class);
        assertThat(parent).isEmptyDirectory();
    }

    @Test
    void aProjectFromANewerVersionIsLeftAlone() throws IOException {
        Files.writeString(Files.createDirectories(project).resolve("project.tilewright"), "<project format=\"99\"/>");

        assertThatThrownBy(() -> run(list("one.list", "a/art.png"))).hasMessageContaining("a newer Tilewright");
        assertThat(Folders.contents(project)).containsOnlyKeys("project.tilewright");
    }

    @Test
    void anUnknownKindOfFileGetsTheListOfThoseThatAreKnown() {
        assertThatThrownBy(() -> run(list("map.xyz")))
                .hasMessageContainingAll("map.xyz: no importer", "Picture list (.list, .lst)");
    }

    @Test
    void aFileThatCannotBeWrittenPutsTheOthersBack() throws IOException {
        Path source = list("one.list", "a/art.png");
        run(source);
        Files.delete(project.resolve("scenes/one.scene"));
        Files.delete(project.resolve("scenes"));
        Files.writeString(project.resolve("scenes"), "in the way");
        Map<String, String> before = Folders.contents(project);
        assertThatThrownBy(() -> run(list("one.list", "b/art.png"))).hasMessageContaining("in the way");
        assertThat(Folders.contents(project)).isEqualTo(before);
    }
}
