package org.tilewright.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.model.cells.CellRect;
import org.tilewright.runtime.Game;
import org.tilewright.runtime.Speakers;

/** The loop, in a real window. */
class GameLoopTest extends Playing {
    @Test
    void whilePausedFramesGoOnAndOnlyAStepTicks() throws Exception {
        start("");
        List<Long> ticks = new ArrayList<>();
        List<Boolean> hushed = new ArrayList<>();
        List<Vector2d> middles = new ArrayList<>();
        try (GameLoop loop = new GameLoop(game, log, true, hushed::add)) {
            loop.setPaused(true);
            loop.overlay(guides -> middles.add(guides.viewport()
                    .project(new Matrix3x2d(), 0)
                    .toPixel(new Vector2d(8, -8))
                    .round()));
            loop.eachFrame(() -> {
                ticks.add(game.ticks());
                if (ticks.size() == 3) {
                    loop.step();
                }
                loop.setPaused(ticks.size() < 6);
            });
            loop.run(4);
        }
        assertThat(ticks).startsWith(0L, 0L, 0L, 1L, 1L, 1L);
        assertThat(game.ticks()).isEqualTo(4);
        assertThat(hushed).startsWith(true).endsWith(false);
        assertThat(middles).hasSizeGreaterThan(5).containsOnly(new Vector2d(16, 8));
    }

    @Test
    void theWindowIdlesInsideATickUntilTheLoopIsStopped() throws Exception {
        start("function update() print('held up') end");
        List<Boolean> answers = new ArrayList<>();
        GameLoop[] loops = new GameLoop[1];
        game = new Game(
                game.assets(),
                game.scenePath(),
                line -> {
                    answers.add(loops[0].idle());
                    loops[0].stop();
                    answers.add(loops[0].idle());
                },
                complaints::add);
        try (GameLoop loop = new GameLoop(game, log, true, held -> {})) {
            loops[0] = loop;
            loop.run(100);
        }
        assertThat(answers).containsExactly(true, false);
        assertThat(game.ticks()).isOne();
    }

    @ParameterizedTest
    @CsvSource({"true, 100, 100, 2 26 96 48", "false, 100, 100, 0 25 100 50", "true, 16, 16, 0 4 16 8"})
    void thePictureIsCentredAndEnlargedByWholeNumbersIfAsked(boolean whole, int width, int height, String area)
            throws Exception {
        start("");
        game.settings().setIntegerScale(whole);
        assertThat(GameWindow.fit(game.settings(), width, height, 1)).isEqualTo(CellRect.parse(area));
    }

    @Test
    void loopsEndWithTheirSceneUnlessTheyAreKept() throws Exception {
        for (String name : List.of("wind.wav", "sounds/tune.ogg")) {
            Files.createDirectories(folder.resolve(name).getParent());
            Files.createFile(folder.resolve(name));
        }
        start("""
                function start()
                  audio.play('wind', { loop = true, volume = 0.5 })
                  audio.play('tune', { loop = true, keep = true })
                  scene.restart()
                end
                """);
        game.connect((file, loop, volume, pitch) -> {
            printed.add("play " + file + " " + volume);
            return new Speakers.Voice() {
                @Override
                public void adjust(double newVolume, double newPitch) {}

                @Override
                public void stop() {
                    printed.add("stop " + file);
                }
            };
        });
        tick(2);
        assertThat(printed)
                .containsExactly(
                        "play wind.wav 0.5",
                        "play sounds/tune.ogg 1.0",
                        "stop wind.wav",
                        "play wind.wav 0.5",
                        "stop wind.wav");
    }
}
