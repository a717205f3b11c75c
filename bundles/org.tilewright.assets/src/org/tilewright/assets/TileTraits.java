package org.tilewright.assets;

import java.util.List;
import java.util.Optional;
import org.tilewright.model.Tile;
import org.tilewright.model.values.Points;
import org.tilewright.tiles.Timeline;
import org.tilewright.tiles.collision.TileCollider;

/** What a tile's settings say, for any thread to read. The animation's values are addresses in the same sheet. */
record TileTraits(
        double priority,
        int sortOffset,
        Optional<TileCollider> collider,
        Optional<Timeline> animation,
        List<Points> occluders) {
    static final TileTraits PLAIN = new TileTraits(1, 0, Optional.empty(), Optional.empty(), List.of());

    static TileTraits of(Tile tile, SheetArt.Size size) {
        return new TileTraits(
                tile.getPriority(),
                tile.getSortOffset(),
                TileCollider.of(tile, size.width(), size.height()),
                Timeline.of(tile),
                List.copyOf(tile.getOccluders()));
    }

    TileTraits withCollider(Optional<TileCollider> value) {
        return new TileTraits(priority, sortOffset, value, animation, occluders);
    }

    TileTraits withAnimation(Optional<Timeline> value) {
        return new TileTraits(priority, sortOffset, collider, value, occluders);
    }
}
