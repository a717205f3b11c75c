package org.tilewright.tiles.paths;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Chunk;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.grid.Lattice;

/** One A* search. Its memory grows with the chunks that it visits, and not with the map. */
public final class Pathfinder {
    /** The most cells that one search visits. */
    public static final int MAX_CELLS = 1 << 23;

    private static final int MASK = Chunk.SIDE - 1;
    private static final double DIAGONAL = Math.sqrt(2);

    /** In place of what was spent, once a cell has been visited. */
    private static final double DONE = -1;

    private static final double[] WALLS = DoubleStream.generate(() -> Double.POSITIVE_INFINITY)
            .limit(Chunk.AREA)
            .toArray();

    private final GridGeometry geometry;
    private final CellRect bounds;
    private final Ground ground;
    private final CellPoint goal;
    private final int sides;
    private final double leastCost;
    private final boolean barriers;
    private final Pages<Page> pages = new Pages<>(this::make);
    private final Frontier open = new Frontier();

    /** Across each side, and then across each corner. */
    private final Way[] ways;

    /** What is known of a chunk of the lattice. */
    private record Page(double[] costs, double[] spent, byte[] came) {}

    /**
     * @param offset what it adds to an index, within a page
     * @param beside a bit for each way that must be open too
     */
    private record Way(int x, int y, int offset, double length, int beside) {
        Way(CellPoint step, double length, int beside) {
            this(step.x(), step.y(), step.y() * Chunk.SIDE + step.x(), length, beside);
        }
    }

    private Pathfinder(GridGeometry geometry, CellRect bounds, Ground ground, CellPoint to, boolean diagonal) {
        this.geometry = geometry;
        this.bounds = bounds;
        this.ground = ground;
        goal = geometry.toLattice(to);
        leastCost = ground.leastCost();
        barriers = ground.hasBarriers();
        List<CellPoint> steps = geometry.lattice().steps();
        sides = steps.size();
        ways = new Way[diagonal && sides == 4 ? 2 * sides : sides];
        Arrays.setAll(
                ways,
                i -> i < sides
                        ? new Way(steps.get(i), 1, 0)
                        : new Way(
                                steps.get(i - sides).plus(steps.get((i + 1) % sides)),
                                DIAGONAL,
                                1 << i - sides | 1 << (i + 1) % sides));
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
        return quick.orElseGet(
                () -> new Pathfinder(geometry, bounds, ground, to, diagonal).search(geometry.toLattice(from)));
    }

    private Route search(CellPoint start) {
        pages.around(start.x(), start.y()).spent[Chunk.indexOf(start.x(), start.y())] = 0;
        open.add(0, pack(start.x(), start.y()));
        Lattice lattice = geometry.lattice();
        CellPoint best = start;
        double nearest = Double.POSITIVE_INFINITY;
        while (!open.isEmpty() && nearest > 0) {
            long at = open.remove();
            int x = (int) at;
            int y = (int) (at >> Integer.SIZE);
            Page page = pages.around(x, y);
            int index = Chunk.indexOf(x, y);
            if (page.spent[index] != DONE) {
                double away = lattice.length(goal.x() - x, goal.y() - y);
                if (away < nearest) {
                    nearest = away;
                    best = new CellPoint(x, y);
                }
                expand(page, index, x, y);
            }
        }
        List<CellPoint> cells = new ArrayList<>();
        for (CellPoint at = best; ; ) {
            cells.add(geometry.fromLattice(at));
            if (at.equals(start)) {
                return new Route(cells.reversed(), nearest == 0);
            }
            Way way = ways[pages.around(at.x(), at.y()).came[Chunk.indexOf(at.x(), at.y())]];
            at = new CellPoint(at.x() - way.x, at.y() - way.y);
        }
    }

    private static long pack(int x, int y) {
        return (long) y << Integer.SIZE | x & 0xFFFFFFFFL;
    }

    private void expand(Page own, int from, int fromX, int fromY) {
        double spent = own.spent[from];
        own.spent[from] = DONE;
        boolean inner = (fromX + 1 & MASK) > 1 && (fromY + 1 & MASK) > 1;
        int barred = barriers ? barredFrom(fromX, fromY) : 0;
        for (int i = 0; i < ways.length; i++) {
            Way way = ways[i];
            Page page = inner ? own : pages.around(fromX + way.x, fromY + way.y);
            int index = inner ? from + way.offset : Chunk.indexOf(fromX + way.x, fromY + way.y);
            double cost = page.costs[index];
            double total = spent + cost * way.length;
            if (cost == Double.POSITIVE_INFINITY) {
                barred |= 1 << i;
            } else if (total < page.spent[index] && (barred & (way.beside | 1 << i)) == 0) {
                page.spent[index] = total;
                page.came[index] = (byte) i;
                int x = fromX + way.x;
                int y = fromY + way.y;
                open.add(total + distance(goal.x() - x, goal.y() - y) * leastCost, pack(x, y));
            }
        }
    }

    /** A bit for each way out of a cell that a barrier closes. */
    private int barredFrom(int x, int y) {
        int barred = 0;
        for (int i = 0; i < ways.length; i++) {
            CellPoint to = cellAt(x, y, i);
            boolean joined = i < sides
                    ? ground.joins(geometry.fromLattice(new CellPoint(x, y)), to)
                    : (barred & ways[i].beside) == 0
                            && ground.joins(cellAt(x, y, i - sides), to)
                            && ground.joins(cellAt(x, y, (i + 1) % sides), to);
            barred |= joined ? 0 : 1 << i;
        }
        return barred;
    }

    private CellPoint cellAt(int x, int y, int way) {
        return geometry.fromLattice(new CellPoint(x + ways[way].x, y + ways[way].y));
    }

    private double distance(int x, int y) {
        if (sides != 4) {
            return geometry.lattice().moves(new CellPoint(x, y));
        }
        return ways.length > sides ? octile(x, y) : Math.abs(x) + Math.abs(y);
    }

    private Page make(int chunkX, int chunkY) {
        Page page = new Page(WALLS.clone(), WALLS.clone(), new byte[Chunk.AREA]);
        CellRect area = CellRect.ofBlock(chunkX, chunkY, Chunk.SHIFT);
        if (!geometry.isOwnLattice()) {
            area.forEach((x, y) -> {
                CellPoint cell = geometry.fromLattice(new CellPoint(x, y));
                if (bounds.contains(cell.x(), cell.y())) {
                    page.costs[Chunk.indexOf(x, y)] = ground.cost(cell.x(), cell.y());
                }
            });
        } else if (!bounds.intersection(area).isEmpty()) {
            ground.costs(chunkX, chunkY, page.costs);
            Ground.forEachOutside(bounds, chunkX, chunkY, i -> page.costs[i] = Double.POSITIVE_INFINITY);
        }
        return page;
    }

    /** The length of a way in straight and diagonal steps. */
    static double octile(int x, int y) {
        int across = x < 0 ? -x : x;
        int down = y < 0 ? -y : y;
        return across + down - (2 - DIAGONAL) * (across < down ? across : down);
    }
}
