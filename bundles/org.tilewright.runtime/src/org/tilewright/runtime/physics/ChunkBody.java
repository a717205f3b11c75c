package org.tilewright.runtime.physics;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jdt.annotation.Nullable;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.Filter;
import org.jbox2d.dynamics.Fixture;
import org.jbox2d.dynamics.FixtureDef;
import org.tilewright.model.CollisionRole;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Chunk;
import org.tilewright.tiles.collision.Chain;
import org.tilewright.tiles.collision.Colliders;

/**
 * The edges of one chunk, in blocks. A block has its fixtures from when a body or a ray first comes near it. A chunk is
 * a body of its own, since JBox2D searches the lists of a body's fixtures and contacts.
 */
final class ChunkBody {
    /** A chunk's side, in blocks. */
    private static final int ACROSS = Chunk.SIDE >> Colliders.BLOCK_SHIFT;

    final Body body;
    private final CellPoint first;
    private final TileBody layer;
    private final Filter filter;

    /** In rows. */
    private final @Nullable Block[] blocks = new @Nullable Block[ACROSS * ACROSS];

    private record Block(List<Chain> chains, Map<Edge, Fixture> fixtures) {}

    ChunkBody(Body body, CellPoint chunk, TileBody layer, Filter filter) {
        this.body = body;
        this.layer = layer;
        this.filter = filter;
        first = new CellPoint(chunk.x() * ACROSS, chunk.y() * ACROSS);
    }

    /** Gives fixtures to those of its blocks in a range that have none. */
    void cover(CellRect range) {
        int right = Math.min(ACROSS, range.right() - first.x());
        int bottom = Math.min(ACROSS, range.bottom() - first.y());
        for (int y = Math.max(0, range.y() - first.y()); y < bottom; y++) {
            for (int x = Math.max(0, range.x() - first.x()); x < right; x++) {
                if (blocks[y * ACROSS + x] == null) {
                    load(y * ACROSS + x, new Block(List.of(), new HashMap<>()));
                }
            }
        }
    }

    /** Catches up with the layer's colliders. */
    void update() {
        for (int index = 0; index < blocks.length; index++) {
            Block block = blocks[index];
            if (block != null) {
                load(index, block);
            }
        }
    }

    /** An edge that is still the same keeps its fixture, and so its contacts. */
    private void load(int index, Block old) {
        List<Chain> chains = layer.chainsOf(first.x() + index % ACROSS, first.y() + index / ACROSS);
        if (chains == old.chains || chains.equals(old.chains)) {
            blocks[index] = chains == old.chains ? old : new Block(chains, old.fixtures);
            return;
        }
        Map<Edge, Fixture> fixtures = new LinkedHashMap<>();
        for (Chain chain : chains) {
            if (chain.contact().role() != CollisionRole.AREA) {
                layer.forEachEdge(chain, edge -> {
                    Fixture kept = old.fixtures.remove(edge);
                    fixtures.computeIfAbsent(edge, it -> kept != null ? kept : fixture(it));
                });
            }
        }
        old.fixtures.values().forEach(body::destroyFixture);
        blocks[index] = new Block(chains, fixtures);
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
