package org.tilewright.ui.tiles.terrain;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.tilewright.assets.Block;
import org.tilewright.assets.TerrainBoard;
import org.tilewright.model.BlockSheet;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.grid.Box;
import org.tilewright.tiles.terrain.TerrainInfo;
import org.tilewright.ui.Messages;
import org.tilewright.ui.tiles.palette.Diagram;
import org.tilewright.ui.tiles.palette.SheetTabs;
import org.tilewright.ui.widgets.PictureCanvas;
import org.tilewright.ui.widgets.Zoom;

/** A terrain's board of captioned tiles and its sample map. The wheel zooms, and a drag pans. */
public final class BoardPanel {
    /** The room that a caption has, in tiles. All are left out once the longest no longer fits. */
    private static final double CAPTION_ROOM = 1.25;

    private final Composite area;
    private final Label readout;
    private final Label reason;
    private final PictureCanvas canvas;
    private final Runnable tick = this::compose;
    private final long startNanos = System.nanoTime();
    private Optional<TerrainBoard> board = Optional.empty();
    private Optional<TerrainBoard.Layout> layout = Optional.empty();

    BoardPanel(Composite parent) {
        area = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .extendedMargins(4, 4, 2, 2)
                .applyTo(area);
        Button fit = new Button(area, SWT.PUSH);
        fit.setText("Fit");
        readout = new Label(area, SWT.RIGHT);
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(1, SWT.DEFAULT)
                .applyTo(readout);
        canvas = new PictureCanvas(area, this::drawCaptions);
        canvas.viewOnly();
        GridDataFactory.fillDefaults().span(2, 1).grab(true, true).applyTo(canvas.control());
        reason = new Label(area, SWT.WRAP);
        GridDataFactory.fillDefaults()
                .span(2, 1)
                .grab(true, false)
                .hint(1, SWT.DEFAULT)
                .applyTo(reason);
        fit.addListener(SWT.Selection, event -> fit());
        canvas.control().addListener(SWT.Resize, event -> {
            if (canvas.isFitting()) {
                fit();
            }
        });
    }

    /** Makes one that follows the chosen terrain of a palette's tileset. The listener hears whether there is any. */
    public static void following(Composite parent, SheetTabs sheets, Consumer<Boolean> listener) {
        BoardPanel panel = new BoardPanel(parent);
        List<Optional<TerrainInfo>> shown = new ArrayList<>();
        Runnable update = () -> {
            Optional<Terrains> terrains = Terrains.of(sheets);
            Optional<TerrainInfo> current = terrains.flatMap(Terrains::current);
            if (!shown.equals(List.of(current))) {
                shown.clear();
                shown.add(current);
                current.ifPresent(info -> panel.show(terrains.orElseThrow(), info));
                listener.accept(current.isPresent());
            }
        };
        sheets.listen(update);
        parent.getDisplay().asyncExec(() -> {
            if (!parent.isDisposed()) {
                update.run();
            }
        });
    }

    private void show(Terrains terrains, TerrainInfo info) {
        Optional<TerrainBoard> made = Optional.of(terrains.edits().board(info.id()));
        if (terrains.edits().terrain(info.id()).orElseThrow() instanceof BlockSheet sheet) {
            Block block = Block.read(sheet, terrains.project().assets());
            show(
                    made,
                    info.name() + " \u00b7 " + block.readout(sheet),
                    block.refusal().orElse(""));
        } else {
            show(made, info.name() + " \u00b7 " + info.coverage(), "");
        }
    }

    Control control() {
        return area;
    }

    void show(Optional<TerrainBoard> value, String summary, String why) {
        board = value;
        readout.setText(Messages.literal(summary));
        reason.setText(Messages.literal(why));
        area.layout();
        boolean fitting = canvas.isFitting() || layout.isEmpty();
        arrange();
        if (fitting) {
            fit();
        }
    }

    private void arrange() {
        Rectangle room = canvas.control().getClientArea();
        layout = board.map(shown -> shown.fit(
                Math.max(1, room.width - 16),
                Math.max(1, room.height - 16),
                Zoom.steps().toArray()));
        compose();
    }

    private void fit() {
        arrange();
        layout.ifPresent(placed -> canvas.fit(room -> placed.zoom()));
    }

    private void compose() {
        if (area.isDisposed() || layout.isEmpty()) {
            return;
        }
        double time = (System.nanoTime() - startNanos) / 1e9;
        TerrainBoard shown = board.orElseThrow();
        canvas.show(shown.picture(layout.get(), time));
        double wait = shown.nextChange(time) - time;
        area.getDisplay().timerExec(Double.isFinite(wait) ? (int) Math.max(16, 1000 * wait) : -1, tick);
    }

    private void drawCaptions(GC gc) {
        List<TerrainBoard.Entry> entries = board.map(TerrainBoard::entries).orElse(List.of());
        gc.setFont(Diagram.smallFont());
        int longest = entries.stream()
                .flatMap(entry -> Stream.of(entry.sides(), entry.notches()))
                .mapToInt(line -> gc.stringExtent(line).x)
                .max()
                .orElse(0);
        for (TerrainBoard.Entry entry : entries) {
            Box box = entry.box();
            Rectangle tile = canvas.toScreen(
                    new CellRect((int) box.minX(), (int) box.minY(), (int) box.width(), (int) box.height()));
            gc.setForeground(canvas.control().getForeground());
            if (entry.cell() == Cell.EMPTY) {
                gc.drawRectangle(tile.x, tile.y, tile.width - 1, tile.height - 1);
            }
            if (tile.width * CAPTION_ROOM >= longest) {
                int top = tile.y + tile.height;
                for (String line : List.of(entry.sides(), entry.notches())) {
                    Point size = gc.stringExtent(line);
                    gc.drawString(line, tile.x + (tile.width - size.x) / 2, top, true);
                    top += size.y - 2;
                }
            }
        }
    }
}
