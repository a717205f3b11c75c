package org.tilewright.format.tiled;

import java.util.HexFormat;
import java.util.Optional;
import org.eclipse.emf.ecore.EAttribute;
import org.tilewright.model.Grid;
import org.tilewright.model.GridShape;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.Stagger;
import org.tilewright.model.files.AttributeText;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.values.Rgba;
import org.tilewright.model.xml.XmlElement;

/** Tiled's ways of writing colours and grids. */
final class Attributes {
    static final int MAX_TILE_SIDE = 4096;

    private Attributes() {}

    /** Tiled puts alpha first, and leaves the # off some colours. */
    static Optional<Rgba> color(XmlElement element, String key) throws ProblemException {
        if (element.attribute(key, "").isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(element.parsed(key, text -> {
            if (!text.matches("#?(\\p{XDigit}{2})?\\p{XDigit}{6}")) {
                throw new IllegalArgumentException("expected a colour as #rrggbb or #aarrggbb");
            }
            String digits = "ff" + text.replace("#", "");
            return Rgba.ofArgb(HexFormat.fromHexDigits(digits, digits.length() - 8, digits.length()));
        }));
    }

    static Grid grid(XmlElement map) throws ProblemException {
        Grid grid = ModelFactory.eINSTANCE.createGrid();
        grid.setCellWidth(map.whole("tilewidth", 1, MAX_TILE_SIDE));
        grid.setCellHeight(map.whole("tileheight", 1, MAX_TILE_SIDE));
        boolean columns = map.attribute("staggeraxis", "y").equals("x");
        String orientation = map.attribute("orientation", "orthogonal");
        switch (orientation) {
            case "orthogonal" -> {
                if (map.attribute("renderorder").isPresent()) {
                    EAttribute order = ModelPackage.Literals.GRID__RENDER_ORDER;
                    grid.eSet(order, map.parsed("renderorder", text -> AttributeText.parse(order, text)));
                }
            }
            case "isometric" -> grid.setShape(GridShape.ISOMETRIC);
            case "staggered" -> stagger(grid, columns ? GridShape.STAGGERED_COLUMNS : GridShape.STAGGERED_ROWS, map);
            case "hexagonal" -> {
                stagger(grid, columns ? GridShape.HEX_FLAT : GridShape.HEX_POINTY, map);
                grid.setSideLength(map.whole("hexsidelength", 0, MAX_TILE_SIDE, 0));
            }
            default ->
                throw map.problem("maps with the orientation \"" + orientation
                        + "\" cannot be imported; orthogonal, isometric, staggered and hexagonal ones can");
        }
        return grid;
    }

    /** Tiled lays these grids out with their sizes rounded down to even numbers. */
    private static void stagger(Grid grid, GridShape shape, XmlElement map) {
        grid.setShape(shape);
        grid.setStagger(map.attribute("staggerindex", "odd").equals("even") ? Stagger.EVEN : Stagger.ODD);
        grid.setCellWidth(Math.max(2, grid.getCellWidth() & ~1));
        grid.setCellHeight(Math.max(2, grid.getCellHeight() & ~1));
    }
}
