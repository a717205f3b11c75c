package org.tilewright.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.fixtures.Folders;
import org.tilewright.fixtures.Grids;
import org.tilewright.fixtures.Seeded;
import org.tilewright.fixtures.TestProject;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.fixtures.Tmx;
import org.tilewright.model.Node;
import org.tilewright.model.Scene;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.files.DocumentResource;
import org.tilewright.model.files.Documents;

/** Processes that are killed as they write, or that write at once, leave every file wholly old or wholly new. */
@Tag("long")
@EnabledOnOs(OS.LINUX)
class ManyKillsTest {
    private static final int KILLS = 100;
    private static final int KILLED = 128 + 9;
    private static final int MAPS = 8;
    private static final int SIDE = 96;
    private static final TileSheet ART = TileSheet.clashing(8, 16, 16);

    @TempDir
    Path folder;

    private DocumentResource makeScene(Random random, int side) throws IOException {
        TestProject project = new TestProject(folder.resolve("game"));
        CellGrid noise = Grids.of(new CellRect(0, 0, side, side), (x, y) -> ART.cell(random.nextInt(256)));
        return project.addScene("level", TestProject.layer("Noise", project.addTileset("art", ART), noise));
    }

    private static int kill(Product.Running running, BooleanSupplier writing, int microsLater) throws Exception {
        while (running.process().isAlive() && !writing.getAsBoolean()) {
            LockSupport.parkNanos(200_000);
        }
        LockSupport.parkNanos(1000L * microsLater);
        running.process().destroyForcibly();
        return running.finish().status();
    }

    @Seeded(1)
    void aHundredKillsDuringSavesLoseNoSaveAndSpoilNoFile(Random random) throws Exception {
        DocumentResource file = makeScene(random, 1024);
        Node root = ((Scene) file.document()).getRoot();
        for (int round = 0; round < KILLS; round++) {
            Product.Running saver = Saver.start(folder, folder.resolve("game"), Integer.MAX_VALUE);
            assertThat(kill(saver, () -> saver.out().toFile().length() > 0, random.nextInt(150_000)))
                    .as(Files.readString(saver.err()))
                    .isEqualTo(KILLED);

            // The save that was under way has happened wholly, or not at all.
            byte[] found = Files.readAllBytes(file.file());
            root.setX(root.getX() + Files.readAllLines(saver.out()).size());
            if (!Arrays.equals(found, Documents.write(file.document(), file.file()))) {
                root.setX(root.getX() + 1);
                assertThat(Arrays.equals(found, Documents.write(file.document(), file.file())))
                        .as("whole after kill %d", round)
                        .isTrue();
            }
        }
        long halfWritten = Folders.contents(file.file().getParent()).size() - 1;
        System.out.println(halfWritten + " of " + KILLS + " kills left a temporary file");
        assertThat(halfWritten).as("kills that came in the middle of a write").isGreaterThan(1);
    }

    @Seeded(1)
    void twoProcessesNeverSaveOverEachOther(Random random) throws Exception {
        DocumentResource file = makeScene(random, 32);
        Product.Running first = Saver.start(folder, folder.resolve("game"), 1000);
        Product.Running second = Saver.start(folder, folder.resolve("game"), 1000);

        assertThat(first.finish().out() + second.finish().out()).contains("refused");
        file.read();
        assertThat(((Scene) file.document()).getRoot().getX()).isEqualTo(2000);
    }

    private void writeMaps(Random random) throws IOException {
        for (int i = 0; i < MAPS; i++) {
            new Tmx(SIDE, SIDE, 8)
                    .tileset(1, "art", "art.png", ART)
                    .layer("Noise", random.ints(SIDE * SIDE, 1, 257).toArray())
                    .write(folder.resolve(i + ".tmx"));
        }
    }

    private static String[] importInto(Path project) {
        return Stream.concat(
                        Stream.of("import", "--into", project.toString()),
                        IntStream.range(0, MAPS).mapToObj(i -> i + ".tmx"))
                .toArray(String[]::new);
    }

    @Seeded(1)
    void aHundredKillsDuringImportsLeaveEachFileOldOrNew(Random random) throws Exception {
        Product product = new Product(folder);
        Path original = folder.resolve("old/game");
        Path finished = folder.resolve("new/game");
        ART.write(folder.resolve("art.png"));
        writeMaps(random);
        assertThat(product.run(importInto(original)).status()).isZero();
        writeMaps(random);
        assertThat(product.run(importInto(Folders.copy(original, finished))).status())
                .isZero();
        Map<String, String> old = KillTest.visible(original);
        Map<String, String> whole = KillTest.visible(finished);

        int mixed = 0;
        for (int round = 0, kills = 0; kills < KILLS; round++) {
            assertThat(round).as("tries, of which %d were in time", kills).isLessThan(3 * KILLS);
            Path project = Folders.copy(original, folder.resolve(round + "/game"));
            File watched =
                    project.resolve("scenes/" + random.nextInt(MAPS) + ".scene").toFile();
            long time = watched.lastModified();
            kills +=
                    kill(product.start(importInto(project)), () -> watched.lastModified() != time, random.nextInt(3000))
                                    == KILLED
                            ? 1
                            : 0;

            Map<String, String> left = KillTest.visible(project);
            assertThat(left.keySet()).isEqualTo(whole.keySet());
            left.forEach((path, content) -> assertThat(content.equals(old.get(path)) || content.equals(whole.get(path)))
                    .as("%s is old or new", path)
                    .isTrue());
            if (!left.equals(whole) && mixed++ % 10 == 0) {
                assertThat(product.run(importInto(project)).status()).isZero();
                assertThat(KillTest.visible(project).equals(whole))
                        .as("the next import finishes the work")
                        .isTrue();
            }
        }
        System.out.println(mixed + " of " + KILLS + " kills came between an import's first file and its last");
        assertThat(mixed).isGreaterThan(KILLS / 4);
    }
}
