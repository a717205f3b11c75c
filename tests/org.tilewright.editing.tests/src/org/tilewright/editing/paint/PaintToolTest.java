package org.tilewright.editing.paint;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.tilewright.editing.Editing;
import org.tilewright.editing.Modifier;
import org.tilewright.model.cells.CellPoint;

/** Tools that plugins contribute. */
class PaintToolTest extends Editing {
    private static TileTool tool(PaintTool tool) {
        return TileTool.of("dots", "Dots", "example", () -> tool);
    }

    @Test
    void whatAToolCoversIsPaintedAsOneStepAndErasedByTheRightButton() throws Exception {
        TileTool ends = tool(drag -> new CellSet().add(drag.start()).add(drag.end()));
        choose(1, 5);
        drag(ends, 1, 1, 4, 3);

        assertThat(filled()).containsExactlyInAnyOrder(new CellPoint(1, 1), new CellPoint(4, 3));
        assertThat(steps()).isEqualTo(1);

        drag(ends, 1, 1, 2, 2, Modifier.ERASE);
        assertThat(filled()).containsExactly(new CellPoint(4, 3));
    }

    @Test
    void aToolThatThrowsIsNamedAndPaintsNothing() {
        List<String> said = new ArrayList<>();
        TilePainter own = new TilePainter(project, said::add, 0);
        own.setLayer(Optional.of(ground));
        choose(1, 5);
        box.setTool(tool(drag -> {
            throw new IllegalStateException("no ink");
        }));
        own.press(at(1, 1));
        own.release(at(3, 3));

        assertThat(said).containsOnly("The tool \"Dots\" in example failed: java.lang.IllegalStateException: no ink");
        assertThat(filled()).isEmpty();
        assertThat(steps()).isZero();
    }

    @Test
    void ourOwnFiguresComeThroughTheExtensionPoint() {
        choose(1, 5);
        drag(PaintTools.withId("frame").orElseThrow(), 0, 0, 2, 2);

        assertThat(filled()).hasSize(8).doesNotContain(new CellPoint(1, 1));
        assertThat(PaintTools.all()).extracting(PaintTools.Entry::name).containsExactly("Rectangle", "Frame", "Line");
    }
}
