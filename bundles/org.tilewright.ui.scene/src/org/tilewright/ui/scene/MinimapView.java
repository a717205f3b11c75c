package org.tilewright.ui.scene;

import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageDataProvider;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.joml.Vector2d;
import org.tilewright.model.grid.Box;
import org.tilewright.ui.PanelView;
import org.tilewright.ui.Studio;
import org.tilewright.ui.Topic;
import org.tilewright.ui.scene.canvas.ScenePanel;
import org.tilewright.ui.widgets.Images;

/** The whole of the scene in front, small, with the editor's view marked. A click or a drag looks there. */
public final class MinimapView extends PanelView {
    @Override
    protected Control createContent(Composite parent, Studio studio) {
        return new Minimap(parent, studio).canvas;
    }

    private static final class Minimap {
        /** The picture is drawn again once edits have paused for this long, so it never slows a stroke. */
        private static final int PAUSE_MILLIS = 250;

        private final Studio studio;
        private final Canvas canvas;
        private final Runnable render = this::render;
        private Optional<Image> image = Optional.empty();
        private Box world = Box.NONE;
        private boolean stale = true;

        Minimap(Composite parent, Studio studio) {
            this.studio = studio;
            canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED);
            canvas.addListener(SWT.Paint, event -> paint(event.gc));
            canvas.addListener(SWT.Resize, event -> invalidate());
            canvas.addListener(SWT.Dispose, event -> image.ifPresent(Image::dispose));
            canvas.addListener(SWT.MouseDown, this::lookAt);
            canvas.addListener(SWT.MouseUp, event -> studio.editors().focus());
            canvas.addListener(SWT.MouseMove, event -> {
                if ((event.stateMask & SWT.BUTTON1) != 0) {
                    lookAt(event);
                }
            });
            studio.follow(canvas, this::invalidate, Topic.SCENE, Topic.CELLS, Topic.MODEL);
            studio.follow(canvas, canvas::redraw, Topic.VIEW);
        }

        private Optional<ScenePanel> panel() {
            return studio.scene().map(ScenePanel.class::cast);
        }

        private void invalidate() {
            stale = true;
            canvas.getDisplay().timerExec(PAUSE_MILLIS, render);
        }

        private void render() {
            if (canvas.isDisposed()
                    || !canvas.isVisible()
                    || canvas.getClientArea().isEmpty()) {
                return;
            }
            // A large scene takes a while to reduce, and the editor should not wait for that.
            if (panel().filter(panel -> !panel.isPainted()).isPresent()) {
                return;
            }
            stale = false;
            // Measuring a crowded scene and drawing it are a turn each, so that input gets in between.
            Box all = panel().map(panel -> panel.extent().grown(0.5)).orElse(Box.NONE);
            Optional<ScenePanel> measured = panel();
            canvas.getDisplay().timerExec(1, () -> {
                if (!canvas.isDisposed() && !canvas.getClientArea().isEmpty() && panel().equals(measured)) {
                    draw(all);
                }
            });
        }

        private void draw(Box all) {
            Point size = canvas.getSize();
            image.ifPresent(Image::dispose);
            int zoom = canvas.getMonitor().getZoom();
            image = panel().flatMap(panel -> {
                        double units = 1.04 * Math.max(all.width() / size.x, all.height() / size.y);
                        world = new Box(
                                        -size.x * units / 2,
                                        -size.y * units / 2,
                                        size.x * units / 2,
                                        size.y * units / 2)
                                .moved((all.minX() + all.maxX()) / 2, (all.minY() + all.maxY()) / 2);
                        return panel.picture(world, size.x * zoom / 100, size.y * zoom / 100);
                    })
                    .map(pixels -> new Image(canvas.getDisplay(), (ImageDataProvider)
                            percent -> Images.dataOf(pixels.resized(size.x * percent / 100, size.y * percent / 100))));
            canvas.redraw();
        }

        private void paint(GC gc) {
            if (stale) {
                invalidate();
            }
            if (panel().isEmpty()) {
                gc.setForeground(new Color(132, 142, 156));
                gc.drawString("Open a scene to see all of it.", 8, 6, true);
            }
            image.ifPresent(picture -> panel().ifPresent(panel -> {
                gc.drawImage(picture, 0, 0);
                Box view = panel.camera().area().intersection(world);
                double scale = (canvas.getSize().x - 1) / world.width();
                if (!view.isEmpty()) {
                    gc.setForeground(new Color(240, 150, 60));
                    gc.drawRectangle(
                            (int) ((view.minX() - world.minX()) * scale),
                            (int) ((world.maxY() - view.maxY()) * scale),
                            (int) Math.max(1, view.width() * scale),
                            (int) Math.max(1, view.height() * scale));
                }
            }));
        }

        private void lookAt(Event event) {
            double units = world.width() / canvas.getSize().x;
            panel().filter(panel -> image.isPresent())
                    .ifPresent(panel -> panel.moveCamera(camera -> camera.lookAt(
                            new Vector2d(world.minX() + event.x * units, world.maxY() - event.y * units))));
        }
    }
}
