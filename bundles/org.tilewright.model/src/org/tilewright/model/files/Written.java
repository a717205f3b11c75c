package org.tilewright.model.files;

import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellText;
import org.tilewright.model.xml.XmlWriter;

/**
 * The XML of an object and all that it contains, in pieces that never change. Cells are not yet text.
 *
 * @param depth how many elements it is inside
 */
record Written(int depth, List<Piece> pieces) implements Piece {

    /** @param ids of the objects that start in it */
    record Text(String xml, List<String> ids) implements Piece {}

    record Cells(String element, int depth, CellGrid grid) implements Piece {}

    /**
     * @param grids gives the cells to write for each grid, in the file's order
     * @throws IllegalArgumentException if the bytes could not be read back
     */
    byte[] toBytes(UnaryOperator<CellGrid> grids) {
        StringBuilder out = new StringBuilder(XmlWriter.DECLARATION);
        appendTo(out, new HashSet<>(), grids);
        return out.append('\n').toString().getBytes(StandardCharsets.UTF_8);
    }

    private void appendTo(StringBuilder out, Set<String> seen, UnaryOperator<CellGrid> grids) {
        for (Piece piece : pieces) {
            if (piece instanceof Text text) {
                for (String id : text.ids) {
                    if (!seen.add(id)) {
                        throw new IllegalArgumentException("the id \"" + id + "\" is used twice");
                    }
                }
                out.append(text.xml);
            } else if (piece instanceof Written inner) {
                inner.appendTo(out, seen, grids);
            } else if (piece instanceof Cells cells) {
                XmlWriter xml = new XmlWriter(out, cells.depth);
                xml.start(cells.element);
                xml.lines(CellText.lines(grids.apply(cells.grid)));
                xml.end();
            }
        }
    }
}
