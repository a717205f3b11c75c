package org.tilewright.runtime.physics;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.Filter;
import org.jbox2d.dynamics.Fixture;
import org.jbox2d.dynamics.FixtureDef;
import org.tilewright.model.CollisionRole;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Chunk;
import org.tilewright.tiles.collision.Chain;

/**
 * The edges of one chunk. Each gets a fixture when a body or a ray first comes near it. A chunk is a body of its own,
 * since JBox2D searches the lists of a body's fixtures and contacts.
 */
final class ChunkBody {
    /** A chunk has 8 by 8 blocks, each a bit of a long. */
    private static final int BLOCK_SHIFT = Chunk.SHIFT - 3;

    final Body body;

    private final CellRect area;
    private final Filter filter;
    private List<Chain> chains = List.of();
    private Map<Chain, List<Edge>> known = new LinkedHashMap<>();
    private final Map<Edge, Fixture> fixtures = new HashMap<>();
    private final List<Edge> waiting = new ArrayList<>();
    private long covered;

    ChunkBody(Body body, CellRect area, Filter filter) {
        this.body = body;
        this.area = area;
        this.filter = filter;
    }

    /** An edge that is still the same keeps its fixture, and so its contacts. */
    void update(List<Chain> now, Function<Chain, Stream<Edge>> edges) {
        if (now == chains) {
            return;
        }
        chains = now;
        Map<Chain, List<Edge>> old = known;
        known = new LinkedHashMap<>();
        Set<Edge> added = new LinkedHashSet<>();
        for (Chain chain : now) {
            if (chain.contact().role() != CollisionRole.AREA) {
                known.computeIfAbsent(chain, it -> {
                    List<Edge> kept = old.remove(it);
                    List<Edge> own = kept != null ? kept : edges.apply(it).toList();
                    added.addAll(kept != null ? List.of() : own);
                    return own;
                });
            }
        }
        Set<Edge> unbuilt = Collections.newSetFromMap(new IdentityHashMap<>());
        old.values().stream().flatMap(List::stream).forEach(edge -> {
            if (!fixtures.containsKey(edge)) {
                unbuilt.add(edge);
            } else if (!added.remove(edge)) {
                body.destroyFixture(requireNonNull(fixtures.remove(edge)));
            }
        });
        waiting.removeIf(unbuilt::contains);
        waiting.addAll(added);
        build();
    }

    void cover(CellRect cells) {
        long wanted = covered | blocksOf(cells);
        if (wanted != covered) {
            covered = wanted;
            build();
        }
    }

    private void build() {
        waiting.removeIf(edge -> {
            boolean near = (blocksOf(edge.cells()) & covered) != 0;
            if (near) {
                fixtures.computeIfAbsent(edge, this::fixture);
            }
            return near;
        });
    }

    /** What lies beyond the chunk counts as in the nearest block. */
    private long blocksOf(CellRect cells) {
        long row = (2L << block(cells.right() - 1 - area.x())) - (1L << block(cells.x() - area.x()));
        long blocks = 0;
        for (int y = block(cells.y() - area.y()); y <= block(cells.bottom() - 1 - area.y()); y++) {
            blocks |= row << Byte.SIZE * y;
        }
        return blocks;
    }

    private static int block(int offset) {
        return Math.clamp(offset, 0, Chunk.SIDE - 1) >> BLOCK_SHIFT;
    }

    private Fixture fixture(Edge edge) {
        FixtureDef definition = new FixtureDef();
        definition.shape = edge.shape();
        definition.friction = (float) edge.surface().friction();
        definition.restitution = (float) edge.surface().bounce();
        definition.filter = filter;
        definition.userData = edge;
        return body.createFixture(definition);
    }
}
