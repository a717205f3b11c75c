package org.tilewright.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.tilewright.assets.Assets;
import org.tilewright.model.values.AssetPath;

/** Save data. */
class StorageTest extends PlaygroundTest {
    private Path file() {
        return folder.resolve("home/saves/my gäme.save");
    }

    private Game game() throws IOException {
        String before =
                System.setProperty("tilewright.home", folder.resolve("home").toString());
        try {
            return new Game(
                    new Assets(play.project.files()),
                    new AssetPath("scenes/level.scene"),
                    play.printed::add,
                    play.complaints::add);
        } finally {
            System.getProperties().compute("tilewright.home", (key, value) -> before);
        }
    }

    @Test
    void whatIsSetComesBackExactlyInTheNextRun() throws IOException {
        play.run(
                game(),
                "storage.set('a', { 0.1 + 0.2, 2 ^ 53, -3, 1e-300, text = 'é\"\\\\\\n\\0001\\255', deep = { on "
                        + "= false } }); "
                        + "storage.set('b', 1); storage.set('b', nil)");
        play.run(game(), """
            local a = storage.get('a')
            assert(a[1] == 0.1 + 0.2 and a[2] == 2 ^ 53 and a[3] == -3 and a[4] == 1e-300 and #a == 4
              and a.deep.on == false)
            assert(a.text == 'é"\\\\\\n\\0001\\255')
            a.deep.on = true
            assert(storage.get('a').deep.on == false and storage.get('b') == nil and storage.get('b', 7) == 7)
            """);
        assertThat(file()).isRegularFile();
    }

    @Test
    void aTableThatHoldsItselfIsRefused() throws IOException {
        assertThat(play.failure("local t = {}; t.a = t; t.b = t; storage.set('t', t)"))
                .contains("holds itself");
    }

    @Test
    void aDamagedFileIsKeptAside() throws IOException {
        Files.createDirectories(file().getParent());
        Files.writeString(file(), "{ ['best'] = ");
        play.attempt(game(), "storage.set('best', storage.get('best', 0) + 1)", 20);
        assertThat(play.complaints).singleElement().asString().contains("cannot be read");
        try (Stream<Path> files = Files.list(file().getParent())) {
            assertThat(files.map(each -> Assertions.contentOf(each.toFile()).strip()))
                    .containsExactlyInAnyOrder("{ ['best'] =", "{[\"best\"]=1,}");
        }
    }

    @Test
    void aReplayNeitherReadsNorWritesTheUsersData() throws IOException {
        play.run(game(), "storage.set('best', 5)");
        play.scripted("a", "function start() print(storage.get('best')); storage.set('best', 9) end");
        InputLog.read(Files.writeString(folder.resolve("input.txt"), "1 end")).tick(game());
        game().tick();
        assertThat(play.printed).containsExactly("nil", "5");
    }
}
