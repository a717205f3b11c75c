package org.tilewright.editing.paint;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.tilewright.assets.LayerArt;
import org.tilewright.model.cells.CellGrid;

/** Chooses each cell's tile from some, by their priorities and a hash of its place, so a preview holds still. */
final class Scatter implements Draft.Ink {
    private final int[] choices;
    /** For each choice, the sum of the priorities up to and with its own. */
    private final double[] sums;

    private final IntUnaryOperator translator;
    private final double density;
    private final long seed;

    Scatter(CellGrid tiles, LayerArt art, IntUnaryOperator translator, double density, long seed) {
        IntStream.Builder cells = IntStream.builder();
        Stamp.forEachCell(tiles, (at, cell) -> cells.add(cell));
        choices = cells.build()
                .filter(cell -> art.shows(cell) && art.priority(cell) > 0)
                .sorted()
                .toArray();
        sums = Arrays.stream(choices).mapToDouble(art::priority).toArray();
        Arrays.parallelPrefix(sums, Double::sum);
        this.translator = translator;
        this.density = density;
        this.seed = seed;
    }

    @Override
    public int at(int x, int y) {
        SplittableRandom random = new SplittableRandom(seed + x * 0x632BE59BD9B4E019L + y * 0x2545F4914F6CDD1DL);
        if (choices.length == 0 || random.nextDouble() >= density) {
            return KEEP;
        }
        int found = Arrays.binarySearch(sums, random.nextDouble(sums[sums.length - 1]));
        return translator.applyAsInt(choices[found < 0 ? -found - 1 : found]);
    }
}
