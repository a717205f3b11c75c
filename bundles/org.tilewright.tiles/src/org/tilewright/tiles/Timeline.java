package org.tilewright.tiles;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tilewright.model.Playback;
import org.tilewright.model.Tile;
import org.tilewright.model.TileFrame;

/** The steps of an animation that never ends. Times are in seconds. Immutable. */
public final class Timeline {
    /** Keeps a time that is a step's start, but for rounding, in that step. */
    private static final double SLACK = 1e-9;

    private final int[] values;

    /** When each step ends. */
    private final double[] ends;

    /** Each value lasts its seconds. Ping-pong comes back without repeating either end. */
    public Timeline(int[] frames, double[] seconds, Playback playback) {
        int count = frames.length;
        int[] order = IntStream.range(0, playback == Playback.PING_PONG ? Math.max(count, 2 * count - 2) : count)
                .map(step -> step < count ? step : 2 * count - 2 - step)
                .toArray();
        values = Arrays.stream(order).map(frame -> frames[frame]).toArray();
        ends = Arrays.stream(order).mapToDouble(frame -> seconds[frame]).toArray();
        Arrays.parallelPrefix(ends, Double::sum);
    }

    /** The addresses that a tile shows, if it has frames. */
    public static Optional<Timeline> of(Tile tile) {
        List<TileFrame> frames = tile.getFrames();
        return frames.isEmpty()
                ? Optional.empty()
                : Optional.of(new Timeline(
                        frames.stream().mapToInt(TileFrame::getAddress).toArray(),
                        frames.stream()
                                .mapToDouble(
                                        it -> it.getDuration() > 0 ? it.getDuration() / 1000.0 : 1 / tile.getRate())
                                .toArray(),
                        tile.getPlayback()));
    }

    public int at(double time) {
        return values[step(phase(time))];
    }

    /** When the next step begins, which for a single step is never. */
    public double nextChange(double time) {
        double phase = phase(time);
        return values.length == 1 ? Double.POSITIVE_INFINITY : time + SLACK + ends[step(phase)] - phase;
    }

    private double phase(double time) {
        return (Math.max(0, time) + SLACK) % ends[ends.length - 1];
    }

    private int step(double phase) {
        int found = Arrays.binarySearch(ends, phase);
        return found < 0 ? -found - 1 : found + 1;
    }
}
