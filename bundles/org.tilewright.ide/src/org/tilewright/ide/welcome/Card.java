package org.tilewright.ide.welcome;

import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.tilewright.assets.Pixels;
import org.tilewright.ui.Messages;
import org.tilewright.ui.widgets.Icons;
import org.tilewright.ui.widgets.Images;

/** A large button of the welcome page: a picture above or an icon beside a title and a line of detail. */
final class Card {
    private static final int PADDING = 10;
    private static final int ROUNDING = 10;
    private static final int PICTURE_HEIGHT = 132;
    private static final Color ACCENT = new Color(74, 158, 234);

    private final Canvas canvas;
    private final String title;
    private final String detail;
    private Optional<Image> icon = Optional.empty();
    private Optional<Pixels> picture = Optional.empty();
    private boolean hovered;

    Card(Composite parent, String title, String detail, Runnable action) {
        this.title = title;
        this.detail = detail;
        canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED);
        canvas.setToolTipText(Messages.literal(title + "\n" + detail));
        canvas.setCursor(parent.getDisplay().getSystemCursor(SWT.CURSOR_HAND));
        canvas.getAccessible().addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = title));
        canvas.addListener(SWT.Paint, event -> paint(event.gc));
        for (int type : new int[] {SWT.MouseEnter, SWT.MouseExit, SWT.FocusIn, SWT.FocusOut}) {
            canvas.addListener(type, event -> {
                hovered = type == SWT.MouseEnter || hovered && type != SWT.MouseExit;
                canvas.redraw();
            });
        }
        // The action may close the page, so it waits until the event is over.
        canvas.addListener(SWT.MouseUp, event -> {
            if (event.button == 1 && canvas.getClientArea().contains(event.x, event.y)) {
                event.display.asyncExec(action);
            }
        });
        canvas.addListener(SWT.KeyDown, event -> {
            if (event.character == SWT.CR || event.character == SWT.SPACE) {
                event.display.asyncExec(action);
            }
        });
        canvas.addListener(SWT.Traverse, event -> event.doit = event.detail != SWT.TRAVERSE_RETURN);
    }

    Control withIcon(String name) {
        icon = Optional.of(Icons.large(name));
        return sized(0);
    }

    Control withPicture(Pixels art) {
        picture = Optional.of(art);
        return sized(PICTURE_HEIGHT);
    }

    private Control sized(int above) {
        GC gc = new GC(canvas);
        int height = above + 2 * gc.getFontMetrics().getHeight() + PADDING + 4;
        gc.dispose();
        GridDataFactory.fillDefaults().grab(true, false).hint(1, height).applyTo(canvas);
        return canvas;
    }

    private void paint(GC gc) {
        Rectangle area = canvas.getClientArea();
        boolean dark = Images.isDark(canvas);
        boolean lit = hovered || canvas.isFocusControl();
        gc.setAntialias(SWT.ON);
        gc.setBackground(dark ? new Color(54, 58, 64) : new Color(243, 246, 250));
        gc.fillRoundRectangle(0, 0, area.width, area.height, ROUNDING, ROUNDING);
        picture.ifPresent(art -> paintPicture(gc, art, area.width));
        gc.setForeground(lit ? ACCENT : dark ? new Color(68, 73, 81) : new Color(212, 218, 226));
        gc.drawRoundRectangle(0, 0, area.width - 1, area.height - 1, ROUNDING, ROUNDING);
        int top = (picture.isPresent() ? PICTURE_HEIGHT : 0) + PADDING / 2 + 2;
        icon.ifPresent(image -> gc.drawImage(image, PADDING, (area.height - image.getBounds().height) / 2));
        int left =
                PADDING + icon.map(image -> image.getBounds().width + PADDING).orElse(0);
        int room = area.width - left - PADDING;
        int line = gc.getFontMetrics().getHeight();
        gc.setForeground(dark ? new Color(164, 172, 184) : new Color(88, 98, 112));
        gc.drawString(shortened(gc, detail, room), left, top + line, true);
        gc.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT));
        gc.setForeground(dark ? new Color(232, 235, 240) : new Color(28, 33, 40));
        gc.drawString(shortened(gc, title, room), left, top, true);
    }

    /** The middle of the art, enlarged by the least whole factor that covers the card's width. */
    private static void paintPicture(GC gc, Pixels art, int width) {
        int factor = Math.max(1, Math.ceilDiv(width, art.width()));
        int columns = Math.max(1, Math.ceilDiv(width, factor));
        int rows = Math.ceilDiv(PICTURE_HEIGHT, factor);
        org.eclipse.swt.graphics.Path corners = new org.eclipse.swt.graphics.Path(gc.getDevice());
        corners.addArc(width - ROUNDING, 0, ROUNDING, ROUNDING, 0, 90);
        corners.addArc(0, 0, ROUNDING, ROUNDING, 90, 90);
        corners.lineTo(0, PICTURE_HEIGHT);
        corners.lineTo(width, PICTURE_HEIGHT);
        gc.setClipping(corners);
        Images.draw(
                gc,
                art.crop((art.width() - columns) / 2, (art.height() - rows) / 2, columns, rows),
                new Rectangle(0, 0, columns * factor, rows * factor));
        gc.setClipping(0, 0, width, Short.MAX_VALUE);
        corners.dispose();
    }

    /** A long path keeps its end, which says most. */
    private static String shortened(GC gc, String text, int room) {
        String shown = text;
        for (int from = 0;
                gc.stringExtent(shown).x > room && from < text.length();
                from = text.offsetByCodePoints(from, 1)) {
            shown = "\u2026" + text.substring(from);
        }
        return shown;
    }
}
