package org.tilewright.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.fixtures.Folders;
import org.tilewright.fixtures.Seeded;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.fixtures.Tmx;

/** A command that is killed leaves only whole files, and can be run again. */
@Tag("long")
@EnabledOnOs(OS.LINUX)
class KillTest {
    private static final int MAPS = 12;
    private static final int SIDE = 256;

    @TempDir
    Path folder;

    private String[] importInto(String project) {
        return Stream.concat(
                        Stream.of("import", "--into", project),
                        IntStream.range(0, MAPS).mapToObj(i -> i + ".tmx"))
                .toArray(String[]::new);
    }

    /** The files that a user sees. A temporary one is hidden. */
    static Map<String, String> visible(Path project) throws IOException {
        Map<String, String> contents = Folders.contents(project);
        contents.keySet().removeIf(path -> path.matches("(.*/)?\\.[^/]*"));
        return contents;
    }

    /** Kills a process as soon as a folder has some number of entries, temporary files included. */
    private static int killAt(Product.Running running, Path watched, int entries) throws Exception {
        while (running.process().isAlive()
                && Objects.requireNonNullElse(watched.toFile().list(), new String[0]).length < entries) {
            Thread.onSpinWait();
        }
        running.process().destroyForcibly();
        return running.finish().status();
    }

    @Seeded(1)
    void anImportKilledWhileItWritesLeavesWholeFilesAndIsFinishedByTheNext(Random random) throws Exception {
        TileSheet sheet = TileSheet.clashing(8, 16, 16);
        sheet.write(folder.resolve("art.png"));
        for (int i = 0; i < MAPS; i++) {
            new Tmx(SIDE, SIDE, 8)
                    .tileset(1, "art", "art.png", sheet)
                    .layer("Noise", random.ints(SIDE * SIDE, 1, 257).toArray())
                    .write(folder.resolve(i + ".tmx"));
        }
        Product product = new Product(folder);
        assertThat(product.run(importInto("whole/game")).status()).isZero();
        Map<String, String> whole = visible(folder.resolve("whole/game"));

        List<Integer> statuses = new ArrayList<>();
        for (int round = 0; round < 8; round++) {
            String name = "killed" + round + "/game";
            Path project = folder.resolve(name);
            statuses.add(killAt(product.start(importInto(name)), project.resolve("scenes"), random.nextInt(1, MAPS)));

            visible(project)
                    .forEach((path, content) -> assertThat(content.equals(whole.get(path)))
                            .as("%s is whole", path)
                            .isTrue());
            assertThat(product.run(importInto(name)).status()).isZero();
            assertThat(visible(project).equals(whole))
                    .as("%s is complete", name)
                    .isTrue();
        }
        assertThat(statuses).as("the status of a killed process").contains(128 + 9);
    }

    @Test
    void aFirstStartThatIsKilledDoesNotSpoilTheNext() throws Exception {
        Product product = new Product(folder);
        Product.Running first = product.start("--version");
        Path home = folder.resolve("per user");
        while (first.process().isAlive() && !hasFrameworkState(home.toFile())) {
            Thread.onSpinWait();
        }
        first.process().destroyForcibly();
        first.finish();

        assertThat(product.run("--version").out()).startsWith("Tilewright ");
    }

    private static boolean hasFrameworkState(File folder) {
        return folder.getName().equals("org.eclipse.osgi")
                || Stream.of(Objects.requireNonNullElse(folder.listFiles(), new File[0]))
                        .anyMatch(KillTest::hasFrameworkState);
    }
}
