package org.tilewright.ui.tiles;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.core.commands.operations.OperationHistoryFactory;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.tilewright.assets.CollisionColors;
import org.tilewright.assets.Cuts;
import org.tilewright.assets.ImageFiles;
import org.tilewright.assets.Islands;
import org.tilewright.assets.Pixels;
import org.tilewright.editing.OpenProject;
import org.tilewright.editing.pixels.PixelArt;
import org.tilewright.editing.tilesets.OutlineEditor;
import org.tilewright.editing.tilesets.TilesetEdits;
import org.tilewright.model.CollisionRole;
import org.tilewright.model.GridSheet;
import org.tilewright.model.ImageCut;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.tree.Overrides;
import org.tilewright.model.tree.Sheets;
import org.tilewright.model.values.ProblemException;
import org.tilewright.ui.ProjectEditor;
import org.tilewright.ui.Studio;
import org.tilewright.ui.Topic;
import org.tilewright.ui.form.Form;
import org.tilewright.ui.form.Row;
import org.tilewright.ui.form.Rows;
import org.tilewright.ui.form.Tool;
import org.tilewright.ui.form.Words;

/** Sets how an image is cut: its grid, or frames drawn by hand. A small PNG can also be drawn on. */
public final class ImageEditor extends ProjectEditor {
    @Override
    protected Control createContent(Composite parent, Studio studio, OpenProject project) throws ProblemException {
        project.settings();
        if (project.assets().image(path()).isEmpty()) {
            ImageFiles.read(project.files().fileOf(path()));
        }
        SashForm sash = new SashForm(parent, SWT.HORIZONTAL);
        FrameCanvas canvas = new FrameCanvas(sash, project, path());
        Form form = new Form(sash, studio);
        sash.setWeights(62, 38);
        PixelArt art = new PixelArt(
                project, path(), OperationHistoryFactory.getOperationHistory(), () -> studio.announce(Topic.MODEL));
        PixelPen pen = new PixelPen(studio, art, canvas, () -> studio.announce(Topic.MODEL));
        Runnable refresh = () -> {
            if (!pen.isDrawing()) {
                canvas.refresh();
            }
            form.show(rowsOf(project, canvas, pen));
        };
        canvas.onSelection(refresh);
        studio.follow(sash, refresh, Topic.MODEL);
        return canvas.control();
    }

    private List<Row> rowsOf(OpenProject project, FrameCanvas canvas, PixelPen pen) {
        TilesetEdits edits = new TilesetEdits(project);
        ImageCut cut = project.assets().cutOf(path()).orElseGet(ModelFactory.eINSTANCE::createImageCut);
        Pixels image = canvas.image();
        Rows rows = new Rows(project.history()).note(image.width() + " \u00d7 " + image.height() + " pixels");
        pen.addTo(rows);
        rows.heading("Grid")
                .values(
                        List.of(cut),
                        List.of(
                                ModelPackage.Literals.IMAGE_CUT__CELL_WIDTH,
                                ModelPackage.Literals.IMAGE_CUT__CELL_HEIGHT,
                                ModelPackage.Literals.IMAGE_CUT__MARGIN,
                                ModelPackage.Literals.IMAGE_CUT__SPACING),
                        (owner, attribute, value) -> setGrid(edits.cutOf(path()), attribute, value))
                .note("A new tileset is cut by this grid, and so is a sprite unless there are frames.")
                .heading("Frames");
        GridSheet grid = Cuts.sheetFor(path(), image, Optional.of(cut));
        rows.buttons(
                rows.edit(
                        "grid",
                        "Slice by Grid",
                        () -> setFrames(
                                edits,
                                IntStream.range(0, Sheets.count(grid))
                                        .mapToObj(index -> Sheets.sourceAt(grid, index))
                                        .map(source ->
                                                new CellRect(source.x(), source.y(), source.width(), source.height()))
                                        .filter(area -> Arrays.stream(
                                                        image.crop(area.x(), area.y(), area.width(), area.height())
                                                                .argb())
                                                .anyMatch(pixel -> pixel != 0))
                                        .toList())),
                rows.edit("slice", "Slice by Shapes", () -> setFrames(edits, Islands.of(image))),
                rows.edit("remove", "Clear", () -> cut.getFrames().clear()));
        rows.note(Words.count(cut.getFrames().size(), "frame")
                + (canvas.isFraming() ? ". Drag on the image to add one, or drag one to move it." : "."));
        canvas.selected()
                .ifPresent(frame -> rows.heading(
                                "Selected frame", rows.edit("remove", "Remove Frame", () -> EcoreUtil.remove(frame)))
                        .values(
                                List.of(frame),
                                ModelPackage.Literals.FRAME__X,
                                ModelPackage.Literals.FRAME__Y,
                                ModelPackage.Literals.FRAME__WIDTH,
                                ModelPackage.Literals.FRAME__HEIGHT)
                        .heading(
                                "Collision outlines",
                                new Tool(
                                        "polygon",
                                        "Add a Polygon",
                                        () -> OutlineEditor.ofFrame(project, frame)
                                                .addPolygon()))
                        .add(OutlineCanvas.row(() -> canvas.selected()
                                .map(shown -> new OutlineCanvas.Source(
                                        canvas.image()
                                                .crop(shown.getX(), shown.getY(), shown.getWidth(), shown.getHeight()),
                                        OutlineEditor.ofFrame(project, shown),
                                        CollisionColors.of(CollisionRole.SOLID))))));
        return rows.list();
    }

    /** Cells are square until the user says otherwise. */
    private static void setGrid(ImageCut cut, EAttribute attribute, @Nullable Object value) {
        Overrides.set(cut, attribute, value);
        if (attribute == ModelPackage.Literals.IMAGE_CUT__CELL_WIDTH && cut.getCellHeight() == 0) {
            cut.setCellHeight(cut.getCellWidth());
        }
    }

    private void setFrames(TilesetEdits edits, List<CellRect> areas) {
        ImageCut cut = edits.cutOf(path());
        cut.getFrames().clear();
        cut.getFrames().addAll(areas.stream().map(Cuts::frameOf).toList());
    }
}
