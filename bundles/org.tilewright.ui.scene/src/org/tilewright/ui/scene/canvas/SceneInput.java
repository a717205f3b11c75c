package org.tilewright.ui.scene.canvas;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Cursor;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Text;
import org.tilewright.editing.Modifier;
import org.tilewright.editing.Pointer;
import org.tilewright.editing.SceneSession;
import org.tilewright.editing.paint.PaintBox;
import org.tilewright.editing.paint.Preview;
import org.tilewright.editing.paint.TileTool;
import org.tilewright.model.Instance;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.Orientation;
import org.tilewright.model.tree.Nodes;
import org.tilewright.ui.Studio;
import org.tilewright.ui.Topic;
import org.tilewright.ui.commands.KeyScope;
import org.tilewright.ui.widgets.Zoom;

/** Turns the mouse, and the keys that are held with it, into panning, zooming and the tools' pointer events. */
final class SceneInput {
    private final ScenePanel panel;
    private final Control canvas;
    private final Studio studio;
    private final SceneSession session;
    private Point place = new Point(0, 0);
    private int keys;
    private boolean inside;
    private boolean spaceHeld;
    private boolean panning;
    /** The button that is down, or 0. */
    private int button;

    SceneInput(ScenePanel panel, Control canvas, Studio studio) {
        this.panel = panel;
        this.canvas = canvas;
        this.studio = studio;
        session = panel.session();
        on(SWT.MouseDown, this::pressed);
        on(SWT.MouseUp, this::released);
        on(SWT.MouseMove, this::moved);
        on(SWT.MouseVerticalWheel, this::wheeled);
        on(SWT.MouseDoubleClick, event -> openInstance());
        canvas.addListener(SWT.MouseExit, event -> left());
        canvas.addListener(SWT.KeyDown, this::arrowPressed);
        canvas.addListener(SWT.FocusOut, event -> spaceHeld = false);
        // These keys count wherever the focus is, so long as the pointer is here.
        Listener held = this::keyChanged;
        canvas.getDisplay().addFilter(SWT.KeyDown, held);
        canvas.getDisplay().addFilter(SWT.KeyUp, held);
        studio.follow(canvas, this::hover, Topic.TOOLS, Topic.CELLS, Topic.MODEL, Topic.SELECTION, Topic.SCENE);
        canvas.addListener(SWT.Dispose, event -> {
            event.display.removeFilter(SWT.KeyDown, held);
            event.display.removeFilter(SWT.KeyUp, held);
            studio.messages().showPlace("");
        });
    }

    private void on(int type, Listener listener) {
        canvas.addListener(type, event -> {
            Point before = place;
            place = new Point(event.x, event.y);
            keys = event.stateMask;
            inside = true;
            if (panning) {
                panel.moveCamera(camera ->
                        camera.pan((place.x - before.x) * panel.density(), (place.y - before.y) * panel.density()));
            }
            panel.reportingDamage(() -> listener.handleEvent(event));
        });
    }

    private boolean isPainting() {
        return session.isOn(SceneSession.Switch.TILE_TOOL);
    }

    private Pointer pointer() {
        Set<Modifier> held = EnumSet.noneOf(Modifier.class);
        PaintBox box = session.project().paintBox();
        if (button == 3) {
            held.add(Modifier.ERASE);
        }
        if ((keys & SWT.SHIFT) != 0 && !(isPainting() && box.hasGhost())) {
            held.add(
                    isPainting() && box.tool().usesBrush() && KeyScope.isBrushAndStamp()
                            ? Modifier.ERASE
                            : Modifier.SHIFT);
        }
        if ((keys & SWT.MOD1) != 0) {
            held.add(Modifier.CONTROL);
        }
        if ((keys & SWT.ALT) != 0) {
            held.add(Modifier.ALT);
        }
        return new Pointer(
                panel.toWorld(place.x, place.y),
                held,
                panel.density() / panel.camera().scale());
    }

    private void pressed(Event event) {
        canvas.forceFocus();
        if (button != 0) {
            return;
        }
        button = event.button;
        panel.holdCamera();
        studio.messages().say("");
        panning = button == 2 || button == 1 && spaceHeld;
        if (!panning && (button == 1 || button == 3)) {
            if (isPainting()) {
                session.painter().press(pointer());
            } else {
                session.nodeTool().press(pointer());
            }
        }
        moved(event);
    }

    private void released(Event event) {
        if (event.button != button) {
            return;
        }
        Pointer pointer = pointer();
        boolean wasPressed = session.painter().isPressed();
        button = 0;
        panning = false;
        session.painter().release(pointer);
        session.nodeTool().release(pointer);
        if (wasPressed) {
            afterStroke();
            session.announce(SceneSession.Change.TOOLS);
        }
        showCursor();
        panel.redraw();
    }

    private void afterStroke() {
        PaintBox box = session.project().paintBox();
        if ((keys & SWT.SHIFT) == 0) {
            box.endGhost();
        }
        if (box.tool() == TileTool.SELECT && KeyScope.isBrushAndStamp()) {
            session.painter().edits().copy();
        }
    }

    private void moved(Event event) {
        if (!isPainting()) {
            session.nodeTool().move(pointer());
        }
        hover();
    }

    /** Brings the preview up to date, after the pointer or anything under it has changed. */
    private void hover() {
        if (!inside || studio.scene().filter(front -> front == panel).isEmpty()) {
            return;
        }
        Preview before = session.painter().preview();
        Optional<CellPoint> cell = session.painter().hovered();
        if (isPainting() && !panning) {
            panel.reportingDamage(() -> session.painter().move(pointer()));
        } else {
            session.painter().track(pointer());
        }
        Preview after = session.painter().preview();
        if (session.nodeTool().isPressed()
                || isPainting() && (!cell.equals(session.painter().hovered()) || !looksAlike(before, after))) {
            panel.redraw();
        }
        panel.showPlace();
        showCursor();
    }

    private static boolean looksAlike(Preview a, Preview b) {
        return a.erasing() == b.erasing()
                && a.contents().equals(b.contents())
                && a.marked().bounds().equals(b.marked().bounds());
    }

    private void showCursor() {
        int shape = panning || spaceHeld ? SWT.CURSOR_SIZEALL : isPainting() ? SWT.CURSOR_CROSS : SWT.CURSOR_ARROW;
        Cursor cursor = canvas.getDisplay().getSystemCursor(shape);
        if (canvas.getCursor() != cursor) {
            canvas.setCursor(cursor);
        }
    }

    private void left() {
        if (button == 0) {
            inside = false;
            session.painter().leave();
            panel.showPlace();
            panel.redraw();
        }
    }

    private void wheeled(Event event) {
        event.doit = false;
        if (event.count == 0) {
            return;
        }
        if (isPainting() && session.project().paintBox().hasGhost()) {
            session.painter()
                    .edits()
                    .orient("Turn", circle -> Orientation.UPRIGHT.turned(event.count > 0 ? -1 : 1, circle));
        } else {
            panel.moveCamera(camera -> camera.zoomAt(
                    place.x * panel.density(), place.y * panel.density(), Zoom.next(camera.zoom(), event.count > 0)));
        }
        hover();
    }

    private void keyChanged(Event event) {
        boolean down = event.type == SWT.KeyDown;
        if (event.keyCode == SWT.SPACE) {
            spaceHeld = down && inside && !(event.widget instanceof Text);
            event.doit &= !spaceHeld;
            showCursor();
        } else if (inside && (event.keyCode & SWT.MODIFIER_MASK) != 0) {
            keys = down ? event.stateMask | event.keyCode : event.stateMask & ~event.keyCode;
            hover();
        }
    }

    /** Arrows nudge the selected nodes, and otherwise pan. */
    private void arrowPressed(Event event) {
        int right = event.keyCode == SWT.ARROW_RIGHT ? 1 : event.keyCode == SWT.ARROW_LEFT ? -1 : 0;
        int up = event.keyCode == SWT.ARROW_UP ? 1 : event.keyCode == SWT.ARROW_DOWN ? -1 : 0;
        int pace = (event.stateMask & SWT.SHIFT) == 0 ? 1 : 8;
        if (right == 0 && up == 0) {
            return;
        }
        event.doit = false;
        if (isPainting() || session.selection().isEmpty()) {
            panel.moveCamera(camera -> camera.pan(-48 * right * pace, 48 * up * pace));
            hover();
        } else {
            session.nodeTool().nudge(right * pace, up * pace);
        }
    }

    private void openInstance() {
        if (!isPainting() && button == 1 && session.selection().size() == 1) {
            Nodes.component(session.selection().getFirst(), Instance.class)
                    .map(Instance::getScene)
                    .ifPresent(scene -> {
                        session.nodeTool().cancel();
                        button = 0;
                        studio.editors().open(scene);
                    });
        }
    }
}
