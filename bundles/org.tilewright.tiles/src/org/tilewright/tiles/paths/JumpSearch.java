package org.tilewright.tiles.paths;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Chunk;

/**
 * Jump point search, for a square lattice with diagonals on which all floor costs the same. It queues only the cells
 * where a route may turn, and looks along a row or a column 32 cells at a time.
 */
final class JumpSearch {
    private static final int MASK = Chunk.SIDE - 1;

    /** A jump ends here at the latest, so that a short route across open ground looks at little of it. */
    private static final int LONGEST = Chunk.SIDE - 1;

    private static final double DIAGONAL = Math.sqrt(2);

    /** Among equal estimates, this favours the cell that is nearer the goal. */
    private static final double TIE = 1 + 1e-9;

    private final CellPoint goal;

    /** A bit for each open cell: a chunk's rows, and then its columns. */
    private final Pages<int[]> bits;

    private final Map<Long, Turn> best = new HashMap<>();
    private final PriorityQueue<Turn> queue = new PriorityQueue<>();

    private record Turn(
            int x,
            int y,
            double spent,
            double estimate,
            @Nullable Turn from) implements Comparable<Turn> {
        @Override
        public int compareTo(Turn other) {
            return Double.compare(estimate, other.estimate);
        }
    }

    private JumpSearch(CellRect bounds, Ground ground, CellPoint goal) {
        this.goal = goal;
        double[] costs = new double[Chunk.AREA];
        bits = new Pages<>((chunkX, chunkY) -> {
            int[] lanes = Arrays.copyOf(Chunk.rowsOf(bounds, chunkX, chunkY), 2 * Chunk.SIDE);
            ground.costs(chunkX, chunkY, costs);
            for (int y = 0; y < Chunk.SIDE; y++) {
                int row = 0;
                for (int x = 0; x < Chunk.SIDE; x++) {
                    row |= costs[y << Chunk.SHIFT | x] == 1 ? 1 << x : 0;
                }
                lanes[y] &= row;
                for (int left = lanes[y]; left != 0; left &= left - 1) {
                    lanes[Chunk.SIDE + Integer.numberOfTrailingZeros(left)] |= 1 << y;
                }
            }
            return lanes;
        });
    }

    /** Empty if the goal cannot be reached. */
    static Optional<Route> find(CellRect bounds, Ground ground, CellPoint from, CellPoint to) {
        JumpSearch search = new JumpSearch(bounds, ground, to);
        if (search.isOpen(to.x(), to.y())) {
            search.offer(from.x(), from.y(), 0, null);
        }
        while (!search.queue.isEmpty()) {
            Turn turn = search.queue.remove();
            if (turn.x == to.x() && turn.y == to.y()) {
                return Optional.of(routeTo(turn));
            }
            if (search.best.get(key(turn.x, turn.y)) == turn) {
                search.expand(turn);
            }
        }
        return Optional.empty();
    }

    private static Route routeTo(Turn end) {
        List<CellPoint> cells = new ArrayList<>(List.of(new CellPoint(end.x, end.y)));
        for (Turn turn = end.from; turn != null; turn = turn.from) {
            for (CellPoint at = cells.getLast(); at.x() != turn.x || at.y() != turn.y; cells.add(at)) {
                at = new CellPoint(at.x() + Integer.signum(turn.x - at.x()), at.y() + Integer.signum(turn.y - at.y()));
            }
        }
        return new Route(cells.reversed(), true);
    }

    /** Spread out, since a long's hash code is that of its halves combined. */
    private static long key(int x, int y) {
        return x * 0x9E3779B97F4AL + y;
    }

    private void offer(int x, int y, double spent, @Nullable Turn from) {
        Turn known = best.get(key(x, y));
        if (known == null || spent < known.spent - 1e-9) {
            Turn turn = new Turn(x, y, spent, spent + Pathfinder.octile(goal.x() - x, goal.y() - y) * TIE, from);
            best.put(key(x, y), turn);
            queue.add(turn);
        }
    }

    private void expand(Turn turn) {
        Turn from = turn.from;
        if (from == null) {
            IntStream.range(0, 9).filter(i -> i != 4).forEach(i -> jump(turn, i % 3 - 1, i / 3 - 1));
            return;
        }
        int dx = Integer.signum(turn.x - from.x);
        int dy = Integer.signum(turn.y - from.y);
        jump(turn, dx, dy);
        if (dx != 0 && dy != 0) {
            jump(turn, dx, 0);
            jump(turn, 0, dy);
            return;
        }
        for (int side = -1; side <= 1; side += 2) {
            int sideX = side * dy;
            int sideY = side * dx;
            if (!isOpen(turn.x + sideX - dx, turn.y + sideY - dy)) {
                jump(turn, sideX, sideY);
                jump(turn, sideX + dx, sideY + dy);
            }
        }
    }

    private void jump(Turn from, int dx, int dy) {
        int steps = dy == 0
                ? straight(true, from.y, from.x, dx)
                : dx == 0 ? straight(false, from.x, from.y, dy) : diagonal(from.x, from.y, dx, dy);
        if (steps > 0) {
            offer(
                    from.x + steps * dx,
                    from.y + steps * dy,
                    from.spent + steps * (dx == 0 || dy == 0 ? 1 : DIAGONAL),
                    from);
        }
    }

    /** The steps to the next turn, or 0 if a wall comes first. */
    private int diagonal(int fromX, int fromY, int dx, int dy) {
        int x = fromX;
        int y = fromY;
        for (int steps = 1; isOpen(x + dx, y) && isOpen(x, y + dy) && isOpen(x + dx, y + dy); steps++) {
            x += dx;
            y += dy;
            if (steps == LONGEST
                    || x == goal.x() && y == goal.y()
                    || straight(true, y, x, dx) > 0
                    || straight(false, x, y, dy) > 0) {
                return steps;
            }
        }
        return 0;
    }

    /** The same along a row or a column. A turn is where a wall beside the lane ends. */
    private int straight(boolean row, int lane, int from, int way) {
        int wall = Integer.numberOfTrailingZeros(~ahead(row, lane, from, way) & ~1);
        if (wall == 1) {
            return 0;
        }
        int one = ahead(row, lane - 1, from, way);
        int other = ahead(row, lane + 1, from, way);
        int steps = Integer.numberOfTrailingZeros((one & ~(one << 1) | other & ~(other << 1)) & ~1 | 1 << LONGEST);
        int toGoal = ((row ? goal.x() : goal.y()) - from) * way;
        if (lane == (row ? goal.y() : goal.x()) && toGoal > 0) {
            steps = Math.min(steps, toGoal);
        }
        return steps < wall ? steps : 0;
    }

    /** Bit n says whether the cell n steps on is open. */
    private int ahead(boolean row, int lane, int from, int way) {
        int first = way > 0 ? from : from - MASK;
        long both = lane(row, lane, first) & 0xFFFFFFFFL | (long) lane(row, lane, first + MASK) << Chunk.SIDE;
        int window = (int) (both >>> (first & MASK));
        return way > 0 ? window : Integer.reverse(window);
    }

    private int lane(boolean row, int lane, int at) {
        return row ? bits.around(at, lane)[lane & MASK] : bits.around(lane, at)[Chunk.SIDE + (lane & MASK)];
    }

    private boolean isOpen(int x, int y) {
        return (lane(true, y, x) >>> (x & MASK) & 1) != 0;
    }
}
