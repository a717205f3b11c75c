package org.tilewright.ui.tiles.pages;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.emf.ecore.EAttribute;
import org.joml.Vector2dc;
import org.tilewright.assets.CollisionColors;
import org.tilewright.editing.tilesets.OutlineEditor;
import org.tilewright.editing.tilesets.Ramp;
import org.tilewright.editing.tilesets.TileSelection;
import org.tilewright.model.CollisionShape;
import org.tilewright.model.ModelPackage.Literals;
import org.tilewright.model.Tile;
import org.tilewright.model.tree.Features;
import org.tilewright.model.values.Points;
import org.tilewright.model.values.Rgba;
import org.tilewright.ui.form.Row;
import org.tilewright.ui.form.Rows;
import org.tilewright.ui.form.Tool;
import org.tilewright.ui.tiles.OutlineCanvas;
import org.tilewright.ui.tiles.palette.SheetTabs;
import org.tilewright.ui.tiles.palette.Subject;

/** The selected tiles' shapes: what they collide with, what blocks light, and what can be walked on. */
final class CollisionPage implements Pages.Page {
    private static final List<EAttribute> POLYGONS =
            List.of(Literals.TILE__OUTLINES, Literals.TILE__OCCLUDERS, Literals.TILE__NAVIGATION);
    private static final List<String> NAMES = List.of("Collision", "Occluder", "Navigation");

    private final SheetTabs sheets;
    /** Which of the polygons are being drawn. */
    private int drawn;

    CollisionPage(SheetTabs sheets) {
        this.sheets = sheets;
    }

    @Override
    public void fill(Rows rows, Subject subject) {
        SelectedTiles.of(sheets)
                .ifPresentOrElse(selected -> fill(rows, selected), () -> SelectedTiles.explain(rows, sheets));
    }

    private void fill(Rows rows, SelectedTiles selected) {
        TileSelection selection = selected.selection();
        selected.addValues(rows, Literals.TILE__COLLISION);
        List<Tool> tools = new ArrayList<>(List.of(
                new Tool("wand", "Fit to the Art", () -> selected.edits().fitToArt(selection))));
        for (Ramp ramp : Ramp.values()) {
            String name = ramp.name().toLowerCase(Locale.ROOT).replace('_', '-');
            tools.add(new Tool(
                    "ramp-" + name,
                    "Ramp, " + name.replace('-', ' '),
                    () -> selected.edits().setRamp(selection, ramp)));
        }
        tools.add(new Tool(
                "polygon",
                "Add a Polygon",
                () -> source().ifPresent(source -> source.editor().addPolygon())));
        rows.add(new Row.Heading("Shape", tools))
                .add(OutlineCanvas.row(this::source))
                .add(new Row.Choice("Drawing", NAMES, drawn, index -> {
                    drawn = index;
                    sheets.announce();
                }));
        selected.addValues(
                rows,
                Literals.TILE__RECT_X,
                Literals.TILE__RECT_Y,
                Literals.TILE__RECT_WIDTH,
                Literals.TILE__RECT_HEIGHT,
                Literals.TILE__ROLE,
                Literals.TILE__ONE_WAY_ANGLE,
                Literals.TILE__AREA_NAME,
                Literals.TILE__COLLISION_SCALE,
                Literals.TILE__OWN_SURFACE,
                Literals.TILE__FRICTION,
                Literals.TILE__BOUNCINESS);
    }

    private Optional<OutlineCanvas.Source> source() {
        return SelectedTiles.of(sheets).flatMap(selected -> {
            Tile first = selected.tiles().getFirst();
            TileSelection selection = selected.selection();
            // Drawing on a plain shape starts from that shape.
            List<List<Vector2dc>> plain = drawn == 0 && first.getCollision() != CollisionShape.OUTLINES
                    ? selected.project().assets().collisionOnArt(selection.sheet(), first.getAddress())
                    : Features.values(first, POLYGONS.get(drawn)).stream()
                            .map(points -> ((Points) points).list())
                            .toList();
            EAttribute which = POLYGONS.get(drawn);
            Rgba color = drawn == 0
                    ? CollisionColors.of(first.getRole())
                    : Rgba.ofArgb(drawn == 1 ? 0xFFC08CF0 : 0xFF4A9EEA);
            return selected.art(first.getAddress())
                    .map(art -> new OutlineCanvas.Source(
                            art,
                            new OutlineEditor(
                                    plain.stream().map(Points::new).toList(),
                                    art.width(),
                                    art.height(),
                                    polygons -> selected.edits().setPolygons(selection, which, polygons)),
                            color));
        });
    }
}
