package org.tilewright.benchmarks;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.IntStream;

/** The baseline for paths: textbook A* on arrays and a binary heap, given its walls ready made. */
record PlainAStar(BitSet walls, int side) {
    private record Open(double estimate, int cell) implements Comparable<Open> {
        @Override
        public int compareTo(Open other) {
            return Double.compare(estimate, other.estimate);
        }
    }

    /** The length of the shortest route that cuts no corner. */
    double length(int from, int to) {
        return search(from, to)[to];
    }

    /** The cells nearest to two opposite corners, in the largest cavern that any of some cells is in. */
    int[] farApart(List<Integer> seeds) {
        int[] cavern = seeds.stream()
                .map(seed -> {
                    double[] spent = search(seed, walls.nextSetBit(0));
                    return IntStream.range(0, spent.length)
                            .filter(cell -> Double.isFinite(spent[cell]))
                            .toArray();
                })
                .max(Comparator.comparingInt(cells -> cells.length))
                .orElseThrow();
        List<Integer> sorted = IntStream.of(cavern)
                .boxed()
                .sorted(Comparator.comparingInt(cell -> cell % side + cell / side))
                .toList();
        return new int[] {sorted.getFirst(), sorted.getLast()};
    }

    private double[] search(int from, int to) {
        double[] spent = new double[side * side];
        boolean[] done = new boolean[side * side];
        Arrays.fill(spent, Double.POSITIVE_INFINITY);
        spent[from] = 0;
        PriorityQueue<Open> open = new PriorityQueue<>(List.of(new Open(0, from)));
        while (!open.isEmpty() && !done[to]) {
            int cell = open.remove().cell;
            for (int way = 0; way < 9 && !done[cell]; way++) {
                int x = cell % side + way % 3 - 1;
                int y = cell / side + way / 3 - 1;
                double total = spent[cell] + (way % 2 == 0 ? Math.sqrt(2) : 1);
                if (isOpen(x, y) && total < spent[y * side + x] && isOpen(x, cell / side) && isOpen(cell % side, y)) {
                    spent[y * side + x] = total;
                    int across = Math.abs(x - to % side);
                    int down = Math.abs(y - to / side);
                    open.add(new Open(
                            total + Math.max(across, down) + (Math.sqrt(2) - 1) * Math.min(across, down),
                            y * side + x));
                }
            }
            done[cell] = true;
        }
        return spent;
    }

    private boolean isOpen(int x, int y) {
        return x >= 0 && y >= 0 && x < side && y < side && !walls.get(y * side + x);
    }
}
