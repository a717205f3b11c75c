package org.tilewright.ide;

import java.util.List;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.tilewright.editing.OpenProject;
import org.tilewright.model.IgnoredPair;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.Project;
import org.tilewright.model.files.AttributeText;

/** Which physics layers meet, as a triangle of boxes that a click switches. */
final class CollisionMatrix {
    private static final int LAYERS = (int) AttributeText.max(ModelPackage.Literals.IGNORED_PAIR__FIRST);
    private static final int BOX = 22;

    private final OpenProject project;
    private final Canvas canvas;

    CollisionMatrix(Composite parent, OpenProject project) {
        this.project = project;
        GridLayoutFactory.fillDefaults().applyTo(parent);
        canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED);
        GridDataFactory.swtDefaults()
                .hint((LAYERS + 1) * BOX, (LAYERS + 1) * BOX)
                .applyTo(canvas);
        canvas.setToolTipText("A filled box: those two physics layers meet. Click to change it.");
        canvas.addListener(
                SWT.Paint, event -> project.assets().settings().ifPresent(settings -> paint(event.gc, settings)));
        canvas.addListener(
                SWT.MouseDown,
                event -> project.assets()
                        .settings()
                        .ifPresent(settings -> toggle(settings, event.y / BOX, event.x / BOX)));
    }

    void refresh() {
        canvas.redraw();
    }

    private static List<IgnoredPair> pairs(Project settings, int first, int second) {
        return settings.getIgnoredPairs().stream()
                .filter(pair -> Math.min(pair.getFirst(), pair.getSecond()) == first
                        && Math.max(pair.getFirst(), pair.getSecond()) == second)
                .toList();
    }

    private void paint(GC gc, Project settings) {
        gc.setForeground(new Color(132, 142, 156));
        gc.setBackground(new Color(74, 158, 234));
        for (int first = 1; first <= LAYERS; first++) {
            String name = String.valueOf(first);
            Point size = gc.stringExtent(name);
            gc.drawString(name, first * BOX + (BOX - size.x) / 2, (BOX - size.y) / 2, true);
            gc.drawString(name, first * BOX - size.x - 3, first * BOX + (BOX - size.y) / 2, true);
            for (int second = first; second <= LAYERS; second++) {
                gc.drawRectangle(second * BOX + 3, first * BOX + 3, BOX - 7, BOX - 7);
                if (pairs(settings, first, second).isEmpty()) {
                    gc.fillRectangle(second * BOX + 6, first * BOX + 6, BOX - 12, BOX - 12);
                }
            }
        }
    }

    private void toggle(Project settings, int first, int second) {
        if (first < 1 || second < first || second > LAYERS) {
            return;
        }
        project.history().edit("Change Collision Matrix", () -> {
            if (!settings.getIgnoredPairs().removeAll(pairs(settings, first, second))) {
                IgnoredPair pair = ModelFactory.eINSTANCE.createIgnoredPair();
                pair.setFirst(first);
                pair.setSecond(second);
                settings.getIgnoredPairs().add(pair);
            }
        });
    }
}
