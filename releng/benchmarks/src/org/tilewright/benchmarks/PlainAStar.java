package org.tilewright.benchmarks;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.stream.IntStream;

/** The baseline for paths: textbook A* on arrays and a binary heap, given its walls and its mud ready made. */
record PlainAStar(BitSet walls, BitSet mud, double mudCost, int width, int height) {
    private record Open(double estimate, int cell) implements Comparable<Open> {
        @Override
        public int compareTo(Open other) {
            return Double.compare(estimate, other.estimate);
        }
    }

    /** Of the cheapest route that cuts no corner. */
    double cost(int from, int to) {
        return search(from, to)[to];
    }

    /** The cells nearest to two opposite corners, in the largest cavern that any of some scattered cells is in. */
    int[] farApart() {
        BitSet seen = (BitSet) walls.clone();
        int[] cavern = {};
        for (int seed : new Random(1).ints(40, 0, width * height).toArray()) {
            if (!seen.get(seed)) {
                double[] spent = search(seed, walls.nextSetBit(0));
                int[] cells = IntStream.range(0, spent.length)
                        .filter(cell -> Double.isFinite(spent[cell]))
                        .toArray();
                IntStream.of(cells).forEach(seen::set);
                cavern = cells.length > cavern.length ? cells : cavern;
            }
        }
        List<Integer> sorted = IntStream.of(cavern)
                .boxed()
                .sorted(Comparator.comparingInt(cell -> cell % width + cell / width))
                .toList();
        return new int[] {sorted.getFirst(), sorted.getLast()};
    }

    private double[] search(int from, int to) {
        double[] spent = new double[width * height];
        boolean[] done = new boolean[width * height];
        Arrays.fill(spent, Double.POSITIVE_INFINITY);
        spent[from] = 0;
        PriorityQueue<Open> open = new PriorityQueue<>(List.of(new Open(0, from)));
        while (!open.isEmpty() && !done[to]) {
            int cell = open.remove().cell;
            for (int way = 0; way < 9 && !done[cell]; way++) {
                int x = cell % width + way % 3 - 1;
                int y = cell / width + way / 3 - 1;
                if (!isOpen(x, y)) {
                    continue;
                }
                int next = y * width + x;
                double total = spent[cell] + (way % 2 == 0 ? Math.sqrt(2) : 1) * (mud.get(next) ? mudCost : 1);
                if (total < spent[next] && isOpen(x, cell / width) && isOpen(cell % width, y)) {
                    spent[next] = total;
                    int across = Math.abs(x - to % width);
                    int down = Math.abs(y - to / width);
                    open.add(new Open(
                            total + Math.max(across, down) + (Math.sqrt(2) - 1) * Math.min(across, down), next));
                }
            }
            done[cell] = true;
        }
        return spent;
    }

    private boolean isOpen(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height && !walls.get(y * width + x);
    }
}
