package org.tilewright.ui.tiles.palette;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.eclipse.jface.util.Geometry;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.tilewright.assets.Assets;
import org.tilewright.assets.SheetArt;
import org.tilewright.editing.paint.Stamp;
import org.tilewright.model.Sheet;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.tree.Sheets;
import org.tilewright.ui.widgets.PictureCanvas;

/** One sheet's tiles. A click or a drag selects some; the blue ring marks those, and the orange one the brush's. */
public final class Palette {
    private static final Color EDITING = new Color(74, 158, 234);
    private static final Color BRUSH = new Color(255, 150, 40);
    /** Fitting the width leaves tiles at least this many points wide. */
    private static final int SMALLEST_TILE = 14;

    private final PictureCanvas canvas;
    private final Consumer<Boolean> onChosen;
    private Optional<Sheet> sheet = Optional.empty();
    private Optional<SheetArt> art = Optional.empty();
    private SheetLayout layout = SheetLayout.EMPTY;
    private SortedSet<Integer> selected = new TreeSet<>();
    private Set<Integer> brush = Set.of();
    private Optional<CellPoint> anchor = Optional.empty();
    private Set<Integer> beforeDrag = Set.of();
    private Optional<PalettePen> pen = Optional.empty();
    private Optional<TileMarks> marks = Optional.empty();
    private final Runnable onPen;

    /** The listener hears when the user has selected tiles, and whether by adding to those that were. */
    Palette(Composite parent, Consumer<Boolean> onChosen, Runnable onPen) {
        this.onPen = onPen;
        this.onChosen = onChosen;
        canvas = new PictureCanvas(parent, this::drawMarks);
        Control control = canvas.control();
        control.addListener(SWT.MouseDown, this::pressed);
        control.addListener(SWT.MouseMove, this::dragged);
        control.addListener(SWT.MouseUp, event -> {
            pen.ifPresent(PalettePen::release);
            if (anchor.isPresent()) {
                anchor = Optional.empty();
                onChosen.accept(isAdding(event));
            }
        });
        control.addListener(SWT.KeyDown, this::arrowPressed);
    }

    public PictureCanvas canvas() {
        return canvas;
    }

    public Optional<PalettePen> pen() {
        return pen;
    }

    /** Lets a pen take the clicks, until it is put down again. */
    public void setPen(Optional<PalettePen> value) {
        if (pen.isPresent() || value.isPresent()) {
            pen.ifPresent(PalettePen::release);
            pen = value;
            canvas.control()
                    .setCursor(
                            pen.isPresent() ? canvas.control().getDisplay().getSystemCursor(SWT.CURSOR_CROSS) : null);
            canvas.control().redraw();
            onPen.run();
        }
    }

    /** Draws what is known of the tiles of a tileset's sheet over them, or with none stops. */
    void mark(Optional<SheetRef> ref, Assets assets) {
        marks = ref.flatMap(known -> art.map(tiles -> marks.filter(old -> old.isFor(tiles))
                .orElseGet(() -> new TileMarks(assets, known, sheet.orElseThrow(), tiles))));
        canvas.control().redraw();
    }

    private Optional<PalettePen.Hit> hitAt(Event event) {
        CellPoint place = layout.placeAt(canvas.toPicture(event.x, event.y));
        Rectangle box = canvas.toScreen(layout.areaOf(CellRect.spanning(place, place)));
        int address = addressAt(place.x(), place.y());
        return address >= 0 && box.contains(event.x, event.y)
                ? Optional.of(new PalettePen.Hit(
                        address, (event.x - box.x + 0.5) / box.width, (event.y - box.y + 0.5) / box.height))
                : Optional.empty();
    }

    void show(Optional<Sheet> newSheet, Optional<SheetArt> newArt, Assets assets) {
        boolean another = !newSheet.map(Sheet::getId).equals(sheet.map(Sheet::getId));
        if (another || !newArt.equals(art)) {
            layout = newSheet.flatMap(found -> newArt.map(tiles -> SheetLayout.of(found, tiles, assets)))
                    .orElse(SheetLayout.EMPTY);
        }
        sheet = newSheet;
        art = newArt;
        selected.removeIf(address -> another || Sheets.indexOf(newSheet.orElseThrow(), address) < 0);
        canvas.show(layout.picture());
        if (another) {
            canvas.fit(this::fittingZoom);
        }
    }

    /** Half steps are allowed, or a sheet would often fill only half of the width. */
    private double fittingZoom(Point room) {
        double ratio = Math.min(
                (double) room.x / Math.max(1, layout.picture().width()),
                Math.clamp(
                        (double) room.y / Math.max(1, layout.picture().height()),
                        Math.max(1, 32.0 / layout.tileWidth()),
                        Math.max(1, 64.0 / layout.tileWidth())));
        return ratio >= 1
                ? Math.floor(ratio * 2) / 2
                : Math.min(1, Math.max(ratio, (double) SMALLEST_TILE / layout.tileWidth()));
    }

    /** The addresses of the selected tiles. */
    public List<Integer> selection() {
        return List.copyOf(selected);
    }

    public void select(Collection<Integer> addresses) {
        selected = new TreeSet<>(addresses);
        addresses.stream()
                .findFirst()
                .flatMap(this::placeOf)
                .ifPresent(at -> canvas.reveal(layout.areaOf(CellRect.spanning(at, at))));
        canvas.control().redraw();
    }

    public void markBrush(Set<Integer> addresses) {
        brush = addresses;
        canvas.control().redraw();
    }

    /** The selected tiles as they lie in the sheet. */
    public Stamp stamp(SheetRef ref) {
        CellRect box = selected.stream()
                .flatMap(address -> placeOf(address).stream())
                .map(at -> CellRect.spanning(at, at))
                .reduce(CellRect.NONE, CellRect::union);
        return box.isEmpty()
                ? Stamp.NONE
                : Stamp.of(
                        ref,
                        box.width(),
                        addressesIn(box)
                                .map(address -> selected.contains(address) ? address : -1)
                                .toArray());
    }

    /** The middle of a tile, in the control. */
    public Optional<Point> centreOf(int address) {
        return placeOf(address)
                .map(at -> Geometry.centerPoint(canvas.toScreen(layout.areaOf(CellRect.spanning(at, at)))));
    }

    private Optional<CellPoint> placeOf(int address) {
        return sheet.map(found -> Sheets.indexOf(found, address))
                .filter(index -> index >= 0)
                .map(index -> new CellPoint(index % layout.columns(), index / layout.columns()));
    }

    private int addressAt(int column, int row) {
        return column < 0 || column >= layout.columns() || sheet.isEmpty()
                ? -1
                : Sheets.addressAt(sheet.get(), row * layout.columns() + column);
    }

    private IntStream addressesIn(CellRect places) {
        return IntStream.range(0, (int) places.area())
                .map(i -> addressAt(places.x() + i % places.width(), places.y() + i / places.width()));
    }

    private static boolean isAdding(Event event) {
        return (event.stateMask & SWT.MOD1) != 0;
    }

    private void pressed(Event event) {
        CellPoint pixel = canvas.toPicture(event.x, event.y);
        if (pen.isPresent()) {
            hitAt(event)
                    .filter(hit -> event.button != 2)
                    .ifPresent(hit -> pen.orElseThrow().press(hit, event));
        } else if (event.button == 1
                && layout.areaOf(new CellRect(0, 0, layout.columns(), layout.rows()))
                        .contains(pixel.x(), pixel.y())) {
            anchor = Optional.of(layout.placeAt(pixel));
            beforeDrag = isAdding(event) ? Set.copyOf(selected) : Set.of();
            dragged(event);
        }
    }

    private void dragged(Event event) {
        pen.ifPresent(held -> hitAt(event).ifPresent(held::drag));
        anchor.ifPresent(start -> {
            List<Integer> covered = addressesIn(
                            CellRect.spanning(start, layout.placeAt(canvas.toPicture(event.x, event.y))))
                    .filter(address -> address >= 0)
                    .boxed()
                    .toList();
            selected = new TreeSet<>(beforeDrag);
            if (!selected.addAll(covered)) {
                covered.forEach(selected::remove);
            }
            canvas.control().redraw();
        });
    }

    private void arrowPressed(Event event) {
        int right = event.keyCode == SWT.ARROW_RIGHT ? 1 : event.keyCode == SWT.ARROW_LEFT ? -1 : 0;
        int down = event.keyCode == SWT.ARROW_DOWN ? 1 : event.keyCode == SWT.ARROW_UP ? -1 : 0;
        int next = selected.stream()
                .findFirst()
                .flatMap(this::placeOf)
                .map(at -> addressAt(at.x() + right, at.y() + down))
                .orElse(addressAt(0, 0));
        if ((right != 0 || down != 0) && next >= 0) {
            event.doit = false;
            select(List.of(next));
            onChosen.accept(false);
        }
    }

    private void drawMarks(GC gc) {
        CellRect places = layout.placesIn(canvas);
        gc.setForeground(new Color(20, 22, 26));
        gc.setAlpha(110);
        layout.drawCut(gc, canvas);
        gc.setAlpha(255);
        for (int y = places.y(); y < places.bottom(); y++) {
            for (int x = places.x(); x < places.right(); x++) {
                int address = addressAt(x, y);
                Rectangle box = canvas.toScreen(layout.areaOf(new CellRect(x, y, 1, 1)));
                if (address >= 0
                        && pen.filter(held -> held.draw(gc, box, address)).isEmpty()) {
                    marks.ifPresent(known -> known.draw(gc, box, address));
                }
            }
        }
        gc.setLineWidth(2);
        drawRing(gc, places, selected, EDITING, 1);
        drawRing(gc, places, brush, BRUSH, brush.equals(selected) ? 1 : 3);
    }

    /** Only the sides with no marked neighbour are drawn, so a block gets one ring. */
    private void drawRing(GC gc, CellRect places, Set<Integer> marked, Color color, int inset) {
        gc.setForeground(color);
        gc.setBackground(color);
        for (int y = places.y(); y < places.bottom() && !marked.isEmpty(); y++) {
            for (int x = places.x(); x < places.right(); x++) {
                if (!marked.contains(addressAt(x, y))) {
                    continue;
                }
                Rectangle box = canvas.toScreen(layout.areaOf(new CellRect(x, y, 1, 1)));
                int[] xs = {box.x + inset, box.x + box.width - inset + 1};
                int[] ys = {box.y + inset, box.y + box.height - inset + 1};
                for (int side = 0; side < 2; side++) {
                    if (!marked.contains(addressAt(x + 2 * side - 1, y))) {
                        gc.drawLine(xs[side], ys[0] - 1, xs[side], ys[1] + 1);
                    }
                    if (!marked.contains(addressAt(x, y + 2 * side - 1))) {
                        gc.drawLine(xs[0] - 1, ys[side], xs[1] + 1, ys[side]);
                    }
                }
                if (color == EDITING && !brush.equals(selected)) {
                    gc.fillPolygon(new int[] {xs[0], ys[0], xs[0] + 8, ys[0], xs[0], ys[0] + 8});
                }
            }
        }
    }
}
