package org.tilewright.ui.scene.sections;

import java.util.List;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.tilewright.assets.Pixels;
import org.tilewright.model.Camera;
import org.tilewright.model.Component;
import org.tilewright.ui.Studio;
import org.tilewright.ui.form.Row;
import org.tilewright.ui.form.Rows;
import org.tilewright.ui.form.Section;
import org.tilewright.ui.scene.canvas.ScenePanel;
import org.tilewright.ui.widgets.Images;

/** A camera, with a picture of what it shows. */
public final class CameraSection implements Section {
    private static final int HEIGHT = 126;
    /** The picture is drawn again once edits have paused for this long. */
    private static final int PAUSE_MILLIS = 120;

    @Override
    public void addTo(Rows rows, List<Component> alike, Studio studio) {
        if (alike.size() == 1) {
            Camera camera = (Camera) alike.getFirst();
            rows.add(new Row.Custom(camera, parent -> preview(parent, camera, studio)));
        }
        rows.all(alike);
    }

    private static Runnable preview(Composite parent, Camera camera, Studio studio) {
        GridLayoutFactory.fillDefaults().applyTo(parent);
        Canvas canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED);
        GridDataFactory.fillDefaults().grab(true, false).hint(1, HEIGHT).applyTo(canvas);
        canvas.setToolTipText("What this camera shows");
        Runnable release = () -> Optional.ofNullable((Image) canvas.getData()).ifPresent(Image::dispose);
        canvas.addListener(SWT.Dispose, event -> release.run());
        canvas.addListener(SWT.Paint, event -> {
            if (canvas.getData() instanceof Image image) {
                Rectangle size = image.getBounds();
                double scale = Math.min((double) HEIGHT / size.height, (double) canvas.getSize().x / size.width);
                event.gc.drawImage(image, 0, 0, size.width, size.height, 0, 0, (int) (size.width * scale), (int)
                        (size.height * scale));
            }
        });
        Runnable draw = new Runnable() {
            @Override
            public void run() {
                studio.scene()
                        .filter(front -> !canvas.isDisposed() && camera.eResource() != null)
                        .flatMap(front -> ((ScenePanel) front).overviews())
                        .ifPresent(overviews -> {
                            Pixels pixels = overviews.through(camera);
                            release.run();
                            canvas.setData(new Image(canvas.getDisplay(), Images.dataOf(pixels)));
                            canvas.redraw();
                            if (overviews.isUnfinished()) {
                                canvas.getDisplay().timerExec(PAUSE_MILLIS, this);
                            }
                        });
            }
        };
        return () -> canvas.getDisplay().timerExec(PAUSE_MILLIS, draw);
    }
}
