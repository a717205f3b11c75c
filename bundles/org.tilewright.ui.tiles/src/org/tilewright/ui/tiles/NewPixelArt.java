package org.tilewright.ui.tiles;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jface.dialogs.InputDialog;
import org.tilewright.editing.OpenProject;
import org.tilewright.editing.pixels.PixelArt;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.values.ProblemException;
import org.tilewright.ui.Studio;
import org.tilewright.ui.commands.Act;
import org.tilewright.ui.commands.ActHandler;

/** Makes a blank picture, and opens it to be drawn on. */
public final class NewPixelArt extends ActHandler {
    private static final Pattern SIZE = Pattern.compile("\\s*([1-9]\\d{0,3})\\s*[xX\u00d7*, ]\\s*([1-9]\\d{0,3})\\s*");

    @Override
    protected Act act(String name, Studio studio) {
        return Act.of(() -> create(studio, studio.project().orElseThrow()))
                .when(studio.project().isPresent());
    }

    private static void create(Studio studio, OpenProject project) throws ProblemException {
        Optional<String> name = studio.messages().askName("New Pixel Art", "picture", text -> Optional.empty());
        if (name.isEmpty()) {
            return;
        }
        InputDialog dialog = new InputDialog(
                studio.shell(),
                "Size of the Picture",
                "Width and height, in pixels:",
                "16 x 16",
                text -> sizeIn(text).isPresent() ? null : "Give two numbers from 1 to " + PixelArt.MAX_SIDE + ".");
        if (dialog.open() == InputDialog.OK) {
            CellPoint size = sizeIn(dialog.getValue()).orElseThrow();
            studio.editors().open(PixelArt.create(project, name.get(), size.x(), size.y()));
        }
    }

    private static Optional<CellPoint> sizeIn(String text) {
        return Optional.of(SIZE.matcher(text))
                .filter(Matcher::matches)
                .map(size -> new CellPoint(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2))))
                .filter(size -> Math.max(size.x(), size.y()) <= PixelArt.MAX_SIDE);
    }
}
