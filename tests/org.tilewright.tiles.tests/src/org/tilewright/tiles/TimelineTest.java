package org.tilewright.tiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tilewright.model.Playback;

/** The steps of animations. */
class TimelineTest {
    private static Timeline three(Playback playback, double... seconds) {
        return new Timeline(new int[] {0, 1, 2}, seconds, playback);
    }

    @Test
    void pingPongTurnsOnTheLastFrameAndALoopStartsAgain() {
        Timeline pingPong = three(Playback.PING_PONG, 0.1, 0.1, 0.1);
        Timeline loop = three(Playback.LOOP, 0.1, 0.1, 0.1);

        assertThat(IntStream.range(0, 7).map(step -> pingPong.at(step * 0.1))).containsExactly(0, 1, 2, 1, 0, 1, 2);
        assertThat(IntStream.range(0, 7).map(step -> loop.at(step * 0.1))).containsExactly(0, 1, 2, 0, 1, 2, 0);
    }

    @Test
    void goingFromChangeToChangeVisitsEachFrameForItsOwnDuration() {
        Timeline line = three(Playback.LOOP, 0.1, 0.5, 0.03);
        double time = 0;
        for (int step = 0; step < 3000; step++) {
            assertThat(line.at(time)).isEqualTo(step % 3);
            time = line.nextChange(time);
        }
        assertThat(time).isCloseTo(630, within(1e-6));
    }

    @Test
    void oneFrameNeverChanges() {
        assertThat(new Timeline(new int[] {4}, new double[] {1}, Playback.PING_PONG).nextChange(3))
                .isInfinite();
    }
}
