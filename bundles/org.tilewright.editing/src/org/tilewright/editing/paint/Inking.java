package org.tilewright.editing.paint;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import org.tilewright.assets.LayerArt;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellExtras;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Chunk;
import org.tilewright.model.cells.Orientation;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.tree.LayerContent;
import org.tilewright.model.tree.Nodes;

/** Puts the brush, or nothing, into whatever cells a gesture covers. A stamp repeats from where the gesture began. */
final class Inking {
    /** A larger area is only marked until the release, since painting it at each move of the pointer takes too long. */
    private static final long MOST_PREVIEWED = 5_000_000;

    private final Workpiece work;
    private final String label;
    private final boolean erasing;
    private final GridGeometry geometry;
    private final Stamp stamp;
    private final Map<Tilemap, Draft> drafts = new LinkedHashMap<>();
    private final List<Consumer<CellSet>> strokes = new ArrayList<>();
    /** Where the stamp's own (0, 0) lies, in lattice coordinates. */
    private CellPoint anchor;

    private CellPoint last;
    private Optional<CellSet> deferred = Optional.empty();

    Inking(Workpiece work, String label, boolean erasing, CellPoint start) {
        this.work = work;
        this.label = label;
        this.erasing = erasing;
        geometry = work.geometry();
        stamp = work.stamp();
        last = start;
        anchor = geometry.toLattice(start).minus(new CellPoint(stamp.width() / 2, stamp.height() / 2));
    }

    /** Whether the result is the same wherever the gesture began. */
    boolean isAnchorless() {
        return erasing || work.terrain().isPresent() || work.brush().random() || stamp.isOneCell();
    }

    /** Starts again from the layers as they are, and paints an area with the stamp's corner on a cell. */
    void paintAfresh(CellSet area, Optional<CellPoint> corner, CellPoint pointer) {
        drafts.clear();
        strokes.clear();
        corner.ifPresent(cell -> anchor = geometry.toLattice(cell));
        deferred = Optional.of(area).filter(all -> all.size() > MOST_PREVIEWED);
        paint(deferred.isPresent() ? new CellSet() : area, pointer);
    }

    /** The cells of a line drawn with the brush. A block's copies go side by side, so that they never overlap. */
    CellSet line(CellPoint from, CellPoint to) {
        CellSet cells = new CellSet();
        List<CellPoint> footprint = work.brush().footprint(geometry.lattice());
        List<CellPoint> thin = Figures.line(from, to, geometry);
        List<CellPoint> line = work.terrain()
                .filter(terrain -> !erasing)
                .map(terrain -> terrain.thicken(thin, geometry))
                .orElse(thin);
        Set<CellPoint> blocks = new HashSet<>();
        for (CellPoint cell : line) {
            CellPoint at = geometry.toLattice(cell);
            CellPoint corner = at.minus(inStamp(at));
            if (isAnchorless()) {
                footprint.forEach(way -> cells.add(geometry.fromLattice(at.plus(way))));
            } else if (blocks.add(corner)) {
                CellRect area = new CellRect(corner.x(), corner.y(), stamp.width(), stamp.height());
                TooManyCells.check(
                        cells.chunks().size() + area.blocks(Chunk.SHIFT).area());
                CellSet block = CellSet.of(area);
                cells.add(geometry.isOwnLattice() ? block : block.mapped(geometry::fromLattice));
            }
        }
        return cells;
    }

    private CellPoint inStamp(CellPoint lattice) {
        return new CellPoint(
                Math.floorMod(lattice.x() - anchor.x(), stamp.width()),
                Math.floorMod(lattice.y() - anchor.y(), stamp.height()));
    }

    void paint(CellSet area, CellPoint pointer) {
        last = pointer;
        if (strokes.isEmpty()) {
            prepare();
        }
        strokes.forEach(stroke -> stroke.accept(area));
    }

    private void prepare() {
        if (erasing || work.terrain().isPresent()) {
            Draft draft = draftOf(work.layer());
            boolean atCorners = work.terrain().filter(TerrainBrush::atCorners).isPresent();
            if (!erasing) {
                strokes.add(area -> draft.paint(area, work.terrain().orElseThrow()));
            } else if (atCorners || work.painter().paintBox().tool() == TileTool.TERRAIN) {
                strokes.add(area -> draft.removeTerrain(area, atCorners));
            } else {
                strokes.add(area -> draft.paint(area, new Draft.Solid(Cell.EMPTY)));
            }
            return;
        }
        List<Tilemap> unused = new ArrayList<>(work.layers(stamp.layers().size() > 1));
        for (Stamp.Layer part : stamp.layers()) {
            Tilemap target = unused.stream()
                    .filter(layer -> Nodes.of(layer).getName().equals(part.name()))
                    .findFirst()
                    .orElse(work.layer());
            unused.remove(target);
            strokes.add(strokeOf(part, target));
        }
    }

    private Draft draftOf(Tilemap layer) {
        return drafts.computeIfAbsent(
                layer,
                key -> new Draft(
                        layer,
                        work.painter().project(),
                        work.painter().paintBox().tool() != TileTool.FILL));
    }

    private Consumer<CellSet> strokeOf(Stamp.Layer part, Tilemap target) {
        Draft draft = draftOf(target);
        IntUnaryOperator translator = draft.translator(part.slots());
        if (work.brush().random()) {
            LayerArt art = work.painter().project().assets().art(target, part.slots());
            Draft.Ink ink =
                    new Scatter(part.cells(), art, translator, work.brush().density(), work.seed());
            return area -> draft.paint(area, ink);
        }
        if (stamp.isOneCell()
                && part.pins().isEmpty()
                && part.cells().extras(0, 0).equals(CellExtras.NONE)) {
            Draft.Ink ink = new Draft.Solid(translator.applyAsInt(part.cells().get(0, 0)));
            return area -> draft.paint(area, ink);
        }
        Draft.Copy copy = new Draft.Copy(
                part.cells(),
                part.pins()::get,
                at -> inStamp(geometry.toLattice(at)),
                translator,
                UnaryOperator.identity(),
                !stamp.isOneCell() && !work.brush().orientation().equals(Orientation.UPRIGHT));
        return area -> draft.paint(area, copy);
    }

    Preview preview(CellSet marked) {
        Map<Tilemap, LayerContent> contents = new LinkedHashMap<>();
        drafts.forEach((layer, draft) -> contents.put(layer, draft.content()));
        return new Preview(contents, deferred.orElse(marked), erasing, Optional.empty());
    }

    void commit() {
        deferred.ifPresent(area -> paint(area, last));
        work.painter().setLastPainted(last);
        work.commit(label, preview(new CellSet()).contents());
    }
}
