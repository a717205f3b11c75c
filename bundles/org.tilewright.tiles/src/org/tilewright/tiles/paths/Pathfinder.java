package org.tilewright.tiles.paths;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Chunk;
import org.tilewright.model.grid.GridGeometry;

/** One A* search. Its memory grows with the chunks that it visits, and not with the map. */
public final class Pathfinder {
    /** The most cells that one search visits. */
    public static final int MAX_CELLS = 1 << 23;

    private static final int MASK = Chunk.SIDE - 1;
    /** Among equal estimates, this favours the cell that is nearer the goal. */
    static final double TIE = 1 + 1e-9;

    private final GridGeometry geometry;
    private final CellRect bounds;
    private final Ground ground;
    private final List<CellPoint> ways = new ArrayList<>();
    private final int sides;
    private final double leastCost;
    private final boolean barriers;
    private final Pages<Page> pages = new Pages<>(this::make);
    private final PriorityQueue<Open> open = new PriorityQueue<>();

    /** What is known of a chunk of the lattice. */
    private record Page(double[] costs, double[] spent, byte[] came, boolean[] done) {}

    private record Open(double estimate, int x, int y) implements Comparable<Open> {
        @Override
        public int compareTo(Open other) {
            return Double.compare(estimate, other.estimate);
        }
    }

    private Pathfinder(GridGeometry geometry, CellRect bounds, Ground ground, boolean diagonal) {
        this.geometry = geometry;
        this.bounds = bounds;
        this.ground = ground;
        leastCost = ground.leastCost() * TIE;
        barriers = ground.hasBarriers();
        ways.addAll(geometry.lattice().steps());
        sides = ways.size();
        for (int i = 0; diagonal && sides == 4 && i < sides; i++) {
            ways.add(ways.get(i).plus(ways.get((i + 1) % sides)));
        }
    }

    /**
     * The cheapest route, where a step costs its length times the cost of the cell that it enters. A diagonal step
     * needs both cells beside it open.
     *
     * @throws IllegalArgumentException if it would visit more than {@link #MAX_CELLS}
     */
    public static Route find(
            GridGeometry geometry, CellRect bounds, Ground ground, CellPoint from, CellPoint to, boolean diagonal) {
        boolean even = diagonal
                && geometry.isOwnLattice()
                && geometry.lattice().turnsInCircle() == 4
                && ground.isEven()
                && !ground.hasBarriers();
        Optional<Route> quick = even ? JumpSearch.find(bounds, ground, from, to) : Optional.empty();
        return quick.orElseGet(() -> new Pathfinder(geometry, bounds, ground, diagonal)
                .search(geometry.toLattice(from), geometry.toLattice(to)));
    }

    private Route search(CellPoint start, CellPoint goal) {
        pages.around(start.x(), start.y()).spent[index(start.x(), start.y())] = 0;
        open.add(new Open(0, start.x(), start.y()));
        CellPoint best = start;
        double nearest = Double.POSITIVE_INFINITY;
        while (!open.isEmpty() && nearest > 0) {
            Open at = open.remove();
            Page page = pages.around(at.x, at.y);
            int index = index(at.x, at.y);
            if (!page.done[index]) {
                page.done[index] = true;
                double away = geometry.lattice().length(goal.x() - at.x, goal.y() - at.y);
                if (away < nearest) {
                    nearest = away;
                    best = new CellPoint(at.x, at.y);
                }
                expand(at.x, at.y, page.spent[index], goal);
            }
        }
        List<CellPoint> cells = new ArrayList<>();
        for (CellPoint at = best; ; at = at.minus(ways.get(pages.around(at.x(), at.y()).came[index(at.x(), at.y())]))) {
            cells.add(geometry.fromLattice(at));
            if (at.equals(start)) {
                return new Route(cells.reversed(), nearest == 0);
            }
        }
    }

    private void expand(int fromX, int fromY, double spent, CellPoint goal) {
        int passable = 0;
        for (int i = 0; i < ways.size(); i++) {
            int x = fromX + ways.get(i).x();
            int y = fromY + ways.get(i).y();
            int beside = i < sides ? 0 : 1 << (i - sides) | 1 << (i + 1) % sides;
            if ((passable & beside) != beside) {
                continue;
            }
            Page page = pages.around(x, y);
            int index = index(x, y);
            double total = spent + page.costs[index] * (i < sides ? 1 : Math.sqrt(2));
            if (Double.isFinite(total) && (!barriers || joins(new CellPoint(fromX, fromY), i))) {
                passable |= 1 << i;
                if (total < page.spent[index] && !page.done[index]) {
                    page.spent[index] = total;
                    page.came[index] = (byte) i;
                    open.add(new Open(total + distance(goal.x() - x, goal.y() - y) * leastCost, x, y));
                }
            }
        }
    }

    private boolean joins(CellPoint from, int way) {
        CellPoint to = geometry.fromLattice(from.plus(ways.get(way)));
        return way < sides
                ? ground.joins(geometry.fromLattice(from), to)
                : ground.joins(geometry.fromLattice(from.plus(ways.get(way - sides))), to)
                        && ground.joins(geometry.fromLattice(from.plus(ways.get((way + 1) % sides))), to);
    }

    private double distance(int x, int y) {
        if (sides != 4) {
            return geometry.lattice().moves(new CellPoint(x, y));
        }
        return ways.size() > sides ? octile(x, y) : Math.abs(x) + Math.abs(y);
    }

    private Page make(int chunkX, int chunkY) {
        Page page =
                new Page(new double[Chunk.AREA], new double[Chunk.AREA], new byte[Chunk.AREA], new boolean[Chunk.AREA]);
        Arrays.fill(page.spent, Double.POSITIVE_INFINITY);
        CellRect area = CellRect.ofBlock(chunkX, chunkY, Chunk.SHIFT);
        if (geometry.isOwnLattice() && bounds.contains(area)) {
            ground.costs(chunkX, chunkY, page.costs);
        } else {
            area.forEach((x, y) -> {
                CellPoint cell = geometry.fromLattice(new CellPoint(x, y));
                page.costs[index(x, y)] = bounds.contains(cell.x(), cell.y())
                        ? ground.cost(cell.x(), cell.y())
                        : Double.POSITIVE_INFINITY;
            });
        }
        return page;
    }

    /** The length of a way in straight and diagonal steps. */
    static double octile(int x, int y) {
        return Math.abs(x) + Math.abs(y) - (2 - Math.sqrt(2)) * Math.min(Math.abs(x), Math.abs(y));
    }

    private static int index(int x, int y) {
        return (y & MASK) << Chunk.SHIFT | x & MASK;
    }
}
