package org.tilewright.ui.tiles.pages;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.ToIntFunction;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Scale;
import org.tilewright.assets.Pixels;
import org.tilewright.editing.SceneSession;
import org.tilewright.editing.paint.Brush;
import org.tilewright.editing.paint.PaintBox;
import org.tilewright.editing.paint.Stamp;
import org.tilewright.model.Project;
import org.tilewright.model.SavedStamp;
import org.tilewright.ui.Studio;
import org.tilewright.ui.Topic;
import org.tilewright.ui.form.Form;
import org.tilewright.ui.form.Row;
import org.tilewright.ui.form.Rows;
import org.tilewright.ui.form.Tool;
import org.tilewright.ui.tiles.palette.SheetTabs;
import org.tilewright.ui.tiles.palette.StampPicture;
import org.tilewright.ui.tiles.palette.Subject;

/** The brush's size and scatter, and the stamps that the project keeps. */
public final class BrushPage implements Pages.Page {
    private static final int THUMBNAIL = 32;

    private final Studio studio;

    private final SheetTabs sheets;
    private final Map<SavedStamp, Pixels> pictures = new HashMap<>();

    public BrushPage(Studio studio, SheetTabs sheets) {
        this.sheets = sheets;
        studio.follow(sheets.control(), pictures::clear, Topic.MODEL);
        this.studio = studio;
    }

    @Override
    public void fill(Rows rows, Subject subject) {
        rows.add(slider("Size", Brush.MAX_SIZE, "", Brush::size, Brush::withSize));
        if (subject.project().paintBox().brush().random()) {
            rows.add(slider(
                    "Density",
                    100,
                    "%",
                    brush -> (int) Math.round(brush.density() * 100),
                    (brush, value) -> brush.withDensity(value / 100.0)));
        }
        PaintBox box = subject.project().paintBox();
        if (sheets.selection()
                .filter(selection -> !subject.project()
                        .assets()
                        .terrains(selection.sheet().tileset())
                        .all()
                        .isEmpty())
                .isPresent()) {
            rows.add(new Row.Switch("Retile as I paint", box.retilesAsPainted(), box::setRetilesAsPainted))
                    .add(new Row.Switch("Disable autotile", box.isAutotileDisabled(), box::setAutotileDisabled))
                    .buttons(Tool.command("terrain", "Retile All", "retileAll"));
        }
        rows.heading("Stamps", Tool.command("add", "Keep the Brush as a Stamp", "saveStamp"));
        List<SavedStamp> stamps = subject.project()
                .assets()
                .settings()
                .<List<SavedStamp>>map(Project::getStamps)
                .orElse(List.of());
        if (stamps.isEmpty()) {
            rows.note("Keep a brush here to use it again in any scene.");
        }
        stamps.forEach(saved -> rows.add(stampRow(rows, saved, subject)));
        GroupRows.add(rows, sheets, studio);
    }

    private Row slider(
            String name, int most, String unit, ToIntFunction<Brush> getter, BiFunction<Brush, Integer, Brush> setter) {
        return new Row.Custom(name, parent -> {
            GridLayoutFactory.fillDefaults().numColumns(2).spacing(4, 0).applyTo(parent);
            Label label = new Label(parent, SWT.NONE);
            GridDataFactory.swtDefaults().hint(Form.LABEL_WIDTH, SWT.DEFAULT).applyTo(label);
            Scale scale = new Scale(parent, SWT.NONE);
            scale.setMinimum(1);
            scale.setMaximum(most);
            scale.setPageIncrement(1);
            GridDataFactory.fillDefaults().grab(true, false).applyTo(scale);
            scale.addListener(
                    SWT.Selection,
                    event -> studio.project()
                            .ifPresent(project -> project.paintBox()
                                    .changeBrush(brush -> setter.apply(brush, scale.getSelection()))));
            return () -> studio.project()
                    .map(project -> getter.applyAsInt(project.paintBox().brush()))
                    .ifPresent(value -> {
                        label.setText(name + " " + value + unit);
                        scale.setSelection(value);
                    });
        });
    }

    private Row stampRow(Rows rows, SavedStamp saved, Subject subject) {
        Pixels picture = pictures.computeIfAbsent(saved, key -> StampPicture.of(Stamp.of(saved), subject));
        return new Row.Item(
                saved.getName(),
                Optional.of(picture),
                THUMBNAIL,
                false,
                List.of(
                        new Tool(
                                "",
                                "Choose",
                                () -> studio.session().ifPresent(session -> {
                                    session.choose(Stamp.of(saved));
                                    session.set(SceneSession.Switch.TILE_TOOL, true);
                                })),
                        rows.edit("remove", "Remove Stamp", () -> EcoreUtil.remove(saved))));
    }
}
