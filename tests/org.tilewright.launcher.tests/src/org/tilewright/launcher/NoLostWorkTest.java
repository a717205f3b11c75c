package org.tilewright.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.editing.Templates;
import org.tilewright.fixtures.Folders;
import org.tilewright.model.Scene;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.tree.Nodes;

/** The real IDE keeps the user's edits through a crash, a second IDE and a disk that refuses them. */
@Tag("long")
@EnabledOnOs(OS.LINUX)
class NoLostWorkTest {
    /** Mounts a small disk that only this process sees, and gives up the rights that let root write anywhere. */
    private static final String ON_A_SMALL_DISK = "mount -t tmpfs -o size=256k none disk && cp -R game disk/ "
            + "&& exec setpriv --bounding-set=-all --inh-caps=-all \"$@\"";

    @TempDir
    Path folder;

    private Path game;
    private Product product;

    @BeforeEach
    void makeProject() throws IOException {
        ProjectFiles files = new ProjectFiles(folder.resolve("game"));
        files.create(ProjectFiles.SETTINGS, Templates.settingsFor(files));
        files.create(Saver.SCENE, Templates.scene("level"));
        game = files.folder();
        product = new Product(folder);
    }

    /** Beyond the root and its layer. */
    private static int nodesAddedTo(Path project) throws IOException {
        return Nodes.subtree(new ProjectFiles(project)
                                .load(Saver.SCENE, Scene.class)
                                .getRoot())
                        .size()
                - 2;
    }

    @Test
    void editsFromFiveSecondsBeforeAKillAreOfferedBack() throws Exception {
        try (IdeWindow ide = new IdeWindow(product.start("game"))) {
            ide.addNode();
            ide.addNode();
            Thread.sleep(5000);
        }
        assertThat(nodesAddedTo(game)).isZero();

        try (IdeWindow ide = new IdeWindow(product.start("game"))) {
            ide.answer("Recover Edits", "Return");
            ide.save();
            IdeWindow.until("the save", () -> nodesAddedTo(game) == 2);
        }
    }

    @Test
    void twoIdesKeepEachOthersEdits() throws Exception {
        try (IdeWindow first = new IdeWindow(product.start("game"))) {
            first.addNode();
            try (IdeWindow second = new IdeWindow(product.start("game"))) {
                second.addNode();
                first.save();
                second.answer("Changed on Disk", "Return");
                assertThat(nodesAddedTo(game)).isOne();
                second.save();
                IdeWindow.until("the merged save", () -> nodesAddedTo(game) == 2);
            }
        }
    }

    @Test
    void aFullDiskAndAReadOnlyFolderKeepTheFileAndTheEdits() throws Exception {
        Files.createDirectory(folder.resolve("disk"));
        Product unshare = new Product(Path.of("unshare"), folder);
        assumeTrue(
                unshare.run("-rm", "sh", "-c", ON_A_SMALL_DISK, "-", "true").status() == 0,
                "this system gives users no mounts of their own");
        try (IdeWindow ide = new IdeWindow(unshare.start(
                "-rm",
                "sh",
                "-c",
                ON_A_SMALL_DISK,
                "-",
                Product.LINUX.resolve("tilewright").toString(),
                "disk/game"))) {
            ide.addNode();
            Path project =
                    Path.of("/proc/" + ide.running().process().pid() + "/root" + folder.toRealPath(), "disk/game");
            Path scenes = project.resolve("scenes");
            Map<String, String> before = Folders.contents(scenes);

            Path filler = project.resolveSibling("filler");
            assertThatThrownBy(() -> Files.write(filler, new byte[1 << 20])).isInstanceOf(IOException.class);
            ide.save();
            ide.answer("Not Saved", "Escape");
            Files.delete(filler);

            Files.setPosixFilePermissions(scenes, PosixFilePermissions.fromString("r-x------"));
            ide.save();
            ide.answer("Not Saved", "Escape");
            assertThat(Folders.contents(scenes)).isEqualTo(before);

            Files.setPosixFilePermissions(scenes, PosixFilePermissions.fromString("rwx------"));
            ide.save();
            IdeWindow.until("the save", () -> nodesAddedTo(project) == 1);
        }
    }
}
