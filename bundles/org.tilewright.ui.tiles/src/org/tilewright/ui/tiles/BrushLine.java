package org.tilewright.ui.tiles;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.tilewright.assets.Assets;
import org.tilewright.assets.Pixels;
import org.tilewright.editing.paint.Brush;
import org.tilewright.editing.paint.Stamp;
import org.tilewright.editing.paint.TerrainBrush;
import org.tilewright.model.cells.Orientation;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.tree.TerrainRef;
import org.tilewright.tiles.terrain.TerrainInfo;
import org.tilewright.ui.Messages;
import org.tilewright.ui.Studio;
import org.tilewright.ui.Topic;
import org.tilewright.ui.commands.CommandBar;
import org.tilewright.ui.form.Words;
import org.tilewright.ui.tiles.palette.SheetTabs;
import org.tilewright.ui.tiles.palette.StampPicture;
import org.tilewright.ui.tiles.palette.Subject;
import org.tilewright.ui.widgets.Images;

/** Says what the brush holds, and how it is turned. */
final class BrushLine {
    private static final int PICTURE = 24;

    private final Composite line;
    private final Label picture;
    private final Label text;

    BrushLine(Composite parent, Studio studio, SheetTabs sheets) {
        line = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(3)
                .extendedMargins(6, 0, 2, 2)
                .applyTo(line);
        picture = new Label(line, SWT.NONE);
        GridDataFactory.swtDefaults().hint(PICTURE, PICTURE).applyTo(picture);
        picture.addListener(
                SWT.Dispose, event -> Optional.ofNullable(picture.getImage()).ifPresent(Image::dispose));
        text = new Label(line, SWT.NONE);
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(1, SWT.DEFAULT)
                .applyTo(text);
        new CommandBar(line).group("roundBrush?", "randomBrush?");
        studio.follow(line, () -> show(sheets.subject()), Topic.TOOLS, Topic.SCENE, Topic.SELECTION, Topic.MODEL);
    }

    Control control() {
        return line;
    }

    private void show(Optional<Subject> subject) {
        Optional<Image> old = Optional.ofNullable(picture.getImage());
        picture.setImage(null);
        old.ifPresent(Image::dispose);
        text.setText("");
        subject.ifPresent(found -> {
            Brush brush = found.project().paintBox().brush();
            int circle = found.project()
                    .assets()
                    .space(found.layer())
                    .geometry()
                    .lattice()
                    .turnsInCircle();
            Orientation orientation = Orientation.UPRIGHT.then(brush.orientation(), circle);
            Assets assets = found.project().assets();
            Optional<TerrainRef> terrain = Studio.get()
                    .session()
                    .flatMap(session -> session.painter().terrain())
                    .map(TerrainBrush::ref);
            Optional<TerrainInfo> info =
                    terrain.flatMap(ref -> assets.terrains(ref.tileset()).byId(ref.terrain()));
            Pixels art = info.flatMap(TerrainInfo::icon)
                    .flatMap(icon -> Optional.ofNullable(
                            assets.art(new SheetRef(terrain.orElseThrow().tileset(), icon.sheet()))
                                    .tile(icon.address())))
                    .orElseGet(() -> StampPicture.of(brush.stamp(), found).oriented(orientation, circle));
            picture.setImage(Images.icon(art, PICTURE));
            text.setText(Messages.literal(
                    info.map(TerrainInfo::name).orElseGet(() -> describe(brush, orientation, circle))));
            text.setToolTipText(text.getText());
        });
    }

    private static String describe(Brush brush, Orientation orientation, int circle) {
        Stamp stamp = brush.stamp();
        List<String> parts = new ArrayList<>();
        parts.add(
                stamp.isEmpty()
                        ? "Choose a tile"
                        : brush.random()
                                ? "Random"
                                : stamp.isOneCell() ? "One tile" : stamp.width() + " \u00d7 " + stamp.height());
        if (stamp.layers().size() > 1) {
            parts.add(Words.count(stamp.layers().size(), "layer"));
        }
        if (orientation.equals(Orientation.UPRIGHT.mirroredY(circle))) {
            parts.add("flip Y");
        } else {
            if (orientation.mirrored()) {
                parts.add("flip X");
            }
            if (orientation.turns() != 0) {
                parts.add("turned " + 360 * orientation.turns() / circle + "\u00b0");
            }
        }
        if (brush.size() > 1) {
            parts.add("size " + brush.size());
        }
        return String.join(", ", parts);
    }
}
