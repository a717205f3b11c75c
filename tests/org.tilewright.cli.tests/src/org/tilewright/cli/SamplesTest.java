package org.tilewright.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.joml.Vector2d;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.assets.Assets;
import org.tilewright.fixtures.Checkout;
import org.tilewright.fixtures.Folders;
import org.tilewright.model.Label;
import org.tilewright.model.Project;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.values.ProblemException;
import org.tilewright.runtime.Game;
import org.tilewright.runtime.InputLog;
import org.tilewright.runtime.Speakers;

/**
 * The sample games. After a change to one, or to the physics, record them again with
 * {@code TILEWRIGHT_RECORD=1 ./check cli SamplesTest}.
 */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class SamplesTest {
    private static final String INSTALL = "tilewright.install";
    private static final Path RECORDINGS = Checkout.resolve("tests/org.tilewright.cli.tests/recordings");

    @TempDir
    Path folder;

    private final List<String> complaints = new ArrayList<>();
    private final Set<String> heard = new HashSet<>();

    @BeforeAll
    static void takeSamplesFromTheCheckout() {
        System.setProperty(INSTALL, Checkout.resolve("").toString());
    }

    @AfterAll
    static void forgetThat() {
        System.clearProperty(INSTALL);
    }

    private Game start(String sample) throws ProblemException {
        Call.of("new", folder, "--template", sample).results();
        Assets assets = new Assets(new ProjectFiles(folder));
        Game game = new Game(assets, assets.settings().orElseThrow().getStartScene(), complaints::add, complaints::add);
        game.connect((file, loop, volume, pitch) -> {
            heard.add(file.stem());
            return Speakers.Voice.SILENT;
        });
        return game;
    }

    private static Game replay(Game game, String sample) throws ProblemException {
        InputLog log = InputLog.read(RECORDINGS.resolve(sample + ".txt"));
        while (game.ticks() < log.length()) {
            log.tick(game);
        }
        return game;
    }

    private static String score(Game game) {
        return Nodes.component(Bot.onHud(game, "Score"), Label.class)
                .orElseThrow()
                .getText();
    }

    @Order(1)
    @EnabledIfEnvironmentVariable(named = "TILEWRIGHT_RECORD", matches = ".+")
    @ParameterizedTest
    @ValueSource(strings = {"platformer", "topdown"})
    void aBotWinsAndIsRecorded(String sample) throws IOException {
        Bot bot = new Bot(start(sample));

        Consumer<Bot> route = sample.equals("platformer") ? PlatformerRoute::play : TopDownRoute::play;
        route.accept(bot);
        bot.finish(RECORDINGS.resolve(sample + ".txt"));

        assertThat(complaints).isEmpty();
        assertThat(bot.hasWon()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "platformer, [1-9]\\d / 63, music jump coin crate splash checkpoint win",
        "topdown, 5 / 5, music dash squash ignite win"
    })
    void itsRecordingWinsAndJumpThenPlaysAgain(String sample, String score, String sounds) throws IOException {
        Game game = replay(start(sample), sample);

        assertThat(Bot.onHud(game, "Win Screen").isVisible())
                .as("won; if the game has changed, see how this class records it again")
                .isTrue();
        assertThat(score(game)).matches(score);
        assertThat(heard).contains(sounds.split(" "));

        game.input().set("PadA", true);
        game.tick();
        game.tick();

        assertThat(Bot.onHud(game, "Win Screen").isVisible()).isFalse();
        assertThat(score(game)).startsWith("0 / ");
        assertThat(complaints).isEmpty();
        assertThat(game.assets().problems()).isEmpty();
    }

    @Test
    void spikesSendTheFoxBackToWhereItStarted() throws IOException {
        Game game = start("platformer");
        game.startAt(new Vector2d(40.5, -17.4));
        Bot bot = new Bot(game);
        game.input().push("LeftStickRight", 1);

        bot.until("be hurt", () -> heard.contains("hurt"), () -> {});

        assertThat(bot.place().x).isCloseTo(40.5, within(0.01));
    }

    @Test
    void landingOnABeetleSquashesIt() throws IOException {
        Game game = start("platformer");
        game.startAt(new Vector2d(26.2, -14));
        Bot bot = new Bot(game);
        long beetles = bot.enemies().count();

        bot.until("bounce", () -> bot.speed().y > 5, () -> {});

        assertThat(bot.enemies().count()).isEqualTo(beetles - 1);
        assertThat(heard).doesNotContain("hurt");
    }

    @Test
    void mudSlowsTheFox() throws IOException {
        Game game = start("topdown");
        game.startAt(new Vector2d(15.5, -23.5));
        Bot bot = new Bot(game);
        game.input().push("LeftStickLeft", 1);

        bot.until("start", () -> bot.place().x < 15.2, () -> {});
        double onGrass = bot.speed().length();
        bot.until("reach the mud", () -> bot.place().x < 13, () -> {});

        assertThat(onGrass).isCloseTo(4.5, within(0.01));
        assertThat(bot.speed().length()).isCloseTo(1.8, within(0.01));
    }

    @Test
    void slimesComeAroundAWallForAFoxThatStandsStill() throws IOException {
        Game game = start("topdown");
        game.startAt(new Vector2d(16.5, -15));

        new Bot(game).until("lose", () -> heard.contains("lose"), () -> {});

        assertThat(Bot.onHud(game, "Lose Screen").isVisible()).isTrue();
        assertThat(complaints).isEmpty();
    }

    @Test
    void aSlimeGoesAroundMud() throws IOException {
        Game game = start("topdown");
        // The mud lies between them, from two cells left of the fox to two cells right.
        game.startAt(new Vector2d(27, -11.5));
        Bot bot = new Bot(game);
        DoubleSummaryStatistics aside = new DoubleSummaryStatistics();

        bot.until(
                "be hurt",
                () -> heard.contains("hurt"),
                () -> bot.enemies().filter(way -> way.length() < 6).forEach(way -> aside.accept(Math.abs(way.x))));

        assertThat(aside.getMax()).isGreaterThan(2);
    }

    @Test
    void aTemplateIsItsSampleUnderTheFoldersName() throws IOException {
        Path project = folder.resolve("My Cave");
        Call.of("new", project, "--template", "topdown").results();

        var sample = Folders.contents(Checkout.resolve("samples/topdown"));
        sample.remove(ProjectFiles.SETTINGS.path());
        assertThat(Folders.contents(project)).containsAllEntriesOf(sample);
        assertThat(new ProjectFiles(project)
                        .load(ProjectFiles.SETTINGS, Project.class)
                        .getName())
                .isEqualTo("My Cave");
    }

    @Test
    void aTemplateThatWouldReplaceAFileWritesNothing() throws IOException {
        Path mine = Files.createDirectories(folder.resolve("scripts")).resolve("hero.lua");
        Files.writeString(mine, "-- mine");
        var before = Folders.contents(folder);

        Call.of("new", folder, "--template", "platformer").assertFailed(1, "hero.lua", "would replace");

        assertThat(Folders.contents(folder)).isEqualTo(before);
    }

    @Test
    void aCopyThatWasCutShortIsFinished() throws IOException {
        Call.of("new", folder, "--template", "platformer").results();
        var whole = Folders.contents(folder);
        Files.delete(folder.resolve("project.tilewright"));
        Files.delete(folder.resolve("textures/panel.png"));

        Call.of("new", folder, "--template", "platformer").results();

        assertThat(Folders.contents(folder)).isEqualTo(whole);
    }

    @Test
    void theStarterHasTheTutorialsArtAndAnEmptyScene(@TempDir Path folder) throws IOException {
        Call.of("new", folder, "--template", "starter").results();
        assertThat(Folders.contents(folder).keySet().stream().filter(name -> !name.startsWith(".")))
                .containsExactly(
                        "project.tilewright",
                        "scenes/main.scene",
                        "textures/beetle_24x16.png",
                        "textures/coin_16x16.png",
                        "textures/fox_24x24.png",
                        "textures/ground_16x16.png");
    }
}
