package org.tilewright.ui.widgets;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageDataProvider;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.ScrollBar;
import org.tilewright.assets.Pixels;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.values.Rgba;

/** Shows pixels on a chequer, zoomed and scrolled. Painting costs the size of the control, not of the picture. */
public final class PictureCanvas {
    private static final int PADDING = 4;
    private static final int CHEQUER_SHIFT = 3;

    private final Canvas canvas;
    private final Consumer<GC> overlay;
    private Pixels picture = new Pixels(0, 0, new int[0]);
    /** The picture, or a reduced one while that is what shows. */
    private Pixels source = picture;

    private double zoom = 1;
    private boolean viewOnly;
    /** Gives the zoom from the room that there is, until the user chooses one. */
    private Optional<ToDoubleFunction<Point>> fitting = Optional.empty();

    private Optional<Image> composed = Optional.empty();
    private Optional<Point> grabbed = Optional.empty();

    /** The overlay draws on top of the picture. */
    public PictureCanvas(Composite parent, Consumer<GC> overlay) {
        this.overlay = overlay;
        canvas = new Canvas(parent, SWT.H_SCROLL | SWT.V_SCROLL | SWT.DOUBLE_BUFFERED | SWT.NO_BACKGROUND);
        canvas.addListener(SWT.Paint, event -> paint(event.gc));
        canvas.addListener(SWT.Resize, event -> arrange());
        canvas.addListener(SWT.Dispose, event -> composed.ifPresent(Image::dispose));
        canvas.getHorizontalBar().addListener(SWT.Selection, event -> invalidate());
        canvas.getVerticalBar().addListener(SWT.Selection, event -> invalidate());
        canvas.addListener(SWT.MouseVerticalWheel, event -> {
            if (viewOnly || (event.stateMask & SWT.MOD1) != 0) {
                event.doit = false;
                zoomAt(new Point(event.x, event.y), event.count > 0);
            }
        });
        // Only a control that listens to keys can take the focus.
        canvas.addListener(SWT.KeyDown, event -> {});
        canvas.addListener(SWT.MouseDown, event -> {
            canvas.forceFocus();
            grabbed = viewOnly || event.button == 2
                    ? Optional.of(new Point(event.x - left(), event.y - top()))
                    : Optional.empty();
        });
        canvas.addListener(SWT.MouseUp, event -> grabbed = Optional.empty());
        canvas.addListener(
                SWT.MouseMove,
                event -> grabbed.ifPresent(at -> scrollTo(at.x - event.x + PADDING, at.y - event.y + PADDING)));
    }

    public Canvas control() {
        return canvas;
    }

    /** Lets the plain wheel zoom, and any button pan. */
    public void viewOnly() {
        viewOnly = true;
    }

    /** Whether the user has yet to choose a zoom. */
    public boolean isFitting() {
        return fitting.isPresent();
    }

    public double zoom() {
        return zoom;
    }

    public void show(Pixels value) {
        if (value != picture) {
            picture = value;
            source = value;
            arrange();
        }
        canvas.redraw();
    }

    /** Lets a function of the room choose the zoom, now and when the control is resized. */
    public void fit(ToDoubleFunction<Point> choice) {
        fitting = Optional.of(choice);
        arrange();
        scrollTo(0, 0);
    }

    public void zoom(boolean closer) {
        zoomAt(new Point(0, 0), closer);
    }

    private void zoomAt(Point at, boolean closer) {
        double x = (at.x - left()) / zoom;
        double y = (at.y - top()) / zoom;
        fitting = Optional.empty();
        zoom = Zoom.next(zoom, closer);
        arrange();
        scrollTo((int) (x * zoom) - at.x + PADDING, (int) (y * zoom) - at.y + PADDING);
    }

    /** Scrolls so that a rectangle of the picture shows. */
    public void reveal(CellRect area) {
        Rectangle box = toScreen(area);
        Rectangle client = canvas.getClientArea();
        if (!client.intersects(box)) {
            scrollTo(box.x - left() - client.width / 2, box.y - top() - client.height / 2);
        }
    }

    private void scrollTo(int x, int y) {
        canvas.getHorizontalBar().setSelection(Math.max(0, x));
        canvas.getVerticalBar().setSelection(Math.max(0, y));
        invalidate();
    }

    private void arrange() {
        Rectangle client = canvas.getClientArea();
        Point room = new Point(Math.max(1, client.width - 2 * PADDING), Math.max(1, client.height - 2 * PADDING));
        zoom = fitting.map(choice -> choice.applyAsDouble(room)).orElse(zoom);
        range(canvas.getHorizontalBar(), picture.width(), client.width);
        // Even a disabled bar takes the clicks along the bottom edge. The other stays, or the width would keep
        // changing.
        canvas.getHorizontalBar().setVisible(canvas.getHorizontalBar().getEnabled());
        range(canvas.getVerticalBar(), picture.height(), client.height);
        invalidate();
    }

    private void range(ScrollBar bar, int side, int room) {
        int length = Math.max(room, (int) Math.ceil(side * zoom) + 2 * PADDING);
        bar.setEnabled(length > room);
        bar.setValues(bar.getSelection(), 0, Math.max(1, length), Math.max(1, room), 24, Math.max(1, room));
    }

    private void invalidate() {
        composed.ifPresent(Image::dispose);
        composed = Optional.empty();
        canvas.redraw();
    }

    private int left() {
        return PADDING - canvas.getHorizontalBar().getSelection();
    }

    private int top() {
        return PADDING - canvas.getVerticalBar().getSelection();
    }

    /** The pixel of the picture at a place in the control. */
    public CellPoint toPicture(int x, int y) {
        return CellPoint.floor((x - left()) / zoom, (y - top()) / zoom);
    }

    public Rectangle toScreen(CellRect area) {
        int x = (int) Math.round(area.x() * zoom);
        int y = (int) Math.round(area.y() * zoom);
        return new Rectangle(
                left() + x,
                top() + y,
                (int) Math.round(area.right() * zoom) - x,
                (int) Math.round(area.bottom() * zoom) - y);
    }

    /** The pixels of the picture that the control covers. */
    public CellRect visible() {
        return CellRect.spanning(
                toPicture(0, 0), toPicture(canvas.getClientArea().width, canvas.getClientArea().height));
    }

    private void paint(GC gc) {
        Rectangle client = canvas.getClientArea();
        if (client.isEmpty()) {
            return;
        }
        if (composed.isEmpty()) {
            composed = Optional.of(
                    new Image(canvas.getDisplay(), (ImageDataProvider) percent -> compose(client, percent / 100.0)));
        }
        gc.drawImage(composed.get(), 0, 0);
        overlay.accept(gc);
    }

    private ImageData compose(Rectangle client, double density) {
        int width = (int) Math.round(client.width * density);
        int height = (int) Math.round(client.height * density);
        double scale = zoom * density;
        int shownWidth = (int) Math.ceil(picture.width() * scale);
        int shownHeight = (int) Math.ceil(picture.height() * scale);
        if (scale >= 1) {
            source = picture;
        } else if (source.width() != shownWidth) {
            source = picture.resized(shownWidth, shownHeight);
        }
        double step = Math.max(1, scale);
        Color ground = canvas.getBackground();
        int[] squares = Images.isDark(canvas) ? new int[] {0xFF34373C, 0xFF3E4248} : new int[] {0xFFE4E4E4, 0xFFF4F4F4};
        int[] out = new int[width * height];
        Arrays.fill(out, new Rgba(ground.getRed(), ground.getGreen(), ground.getBlue(), 255).argb());
        int left = (int) Math.round(left() * density);
        int top = (int) Math.round(top() * density);
        for (int y = Math.max(0, -top); y < Math.min(shownHeight, height - top); y++) {
            for (int x = Math.max(0, -left); x < Math.min(shownWidth, width - left); x++) {
                out[(y + top) * width + x + left] = Pixels.over(
                        source.at((int) (x / step), (int) (y / step)), squares[(x ^ y) >> CHEQUER_SHIFT & 1]);
            }
        }
        return Images.opaque(width, height, out);
    }
}
