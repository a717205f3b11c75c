package org.tilewright.ui.tiles.terrain;

import java.util.Optional;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.tilewright.editing.tilesets.TerrainEdits;
import org.tilewright.editing.tilesets.TileSelection;
import org.tilewright.model.RuleTerrain;
import org.tilewright.ui.form.Words;

/** Shows the rules that are read from some tiles' borders, on the sample map, before they are accepted. */
final class DetectDialog extends org.eclipse.jface.dialogs.Dialog {
    private final TerrainEdits edits;
    private final TileSelection selection;
    private RuleTerrain proposal;

    DetectDialog(Shell shell, TerrainEdits edits, TileSelection selection) {
        super(shell);
        this.edits = edits;
        this.selection = selection;
        proposal = edits.detect("Terrain", selection, TerrainEdits.Reading.SIDES);
    }

    Optional<RuleTerrain> ask() {
        return open() == OK ? Optional.of(proposal) : Optional.empty();
    }

    @Override
    protected boolean isResizable() {
        return true;
    }

    @Override
    @NonNullByDefault({})
    protected Control createDialogArea(Composite parent) {
        getShell().setText("Detect from Art");
        Composite area = (Composite) super.createDialogArea(parent);
        Combo reading = new Combo(area, SWT.READ_ONLY);
        reading.setItems(
                "By their sides: edges, a blob or hexagons",
                "By their corners: a dual grid",
                "By their corners, with the other look as the terrain");
        reading.select(0);
        BoardPanel board = new BoardPanel(area);
        GridDataFactory.fillDefaults().grab(true, true).hint(760, 440).applyTo(board.control());
        Runnable show = () -> {
            proposal = edits.detect("Terrain", selection, TerrainEdits.Reading.values()[reading.getSelectionIndex()]);
            board.show(
                    Optional.of(edits.preview(proposal)),
                    Words.of(proposal.getMode().getLiteral()) + ", "
                            + Words.count(proposal.getRules().size(), "rule"),
                    "");
        };
        reading.addListener(SWT.Selection, event -> show.run());
        show.run();
        return area;
    }
}
