package org.tilewright.model.files;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.tilewright.model.Document;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.tree.Features;
import org.tilewright.model.values.ProblemException;

/**
 * A document as it was at one moment. It never changes, so any thread may do the long work of turning it into bytes or
 * into a document of its own.
 */
public final class Snapshot {
    private final Written root;
    private final Path file;

    Snapshot(Written root, Path file) {
        this.root = root;
        this.file = file;
    }

    /** What belongs in the file. */
    public byte[] bytes() throws ProblemException {
        return bytes(UnaryOperator.identity());
    }

    /** A copy that shares the original's cells, which are neither written nor read for it. */
    public Document document() throws ProblemException {
        List<CellGrid> grids = new ArrayList<>();
        // In the text, each grid gives way to one whose only cell is its number.
        Document copy = Documents.read(
                bytes(grid -> {
                    grids.add(grid);
                    return CellGrid.EMPTY.edit().set(0, 0, grids.size()).toGrid();
                }),
                file);
        for (EObject part : Features.tree(copy)) {
            for (EAttribute attribute : part.eClass().getEAllAttributes()) {
                if (part.eIsSet(attribute) && part.eGet(attribute) instanceof CellGrid numbered) {
                    part.eSet(attribute, grids.get(numbered.get(0, 0) - 1));
                }
            }
        }
        return copy;
    }

    private byte[] bytes(UnaryOperator<CellGrid> grids) throws ProblemException {
        try {
            return root.toBytes(grids);
        } catch (IllegalArgumentException e) {
            throw Documents.unsaveable(file, e);
        }
    }
}
