package org.tilewright.format.tiled;

import org.eclipse.emf.ecore.EAttribute;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.tilewright.format.ImportedSheets;
import org.tilewright.model.Grid;
import org.tilewright.model.GridShape;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.Stagger;
import org.tilewright.model.files.AttributeText;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlElement;

/**
 * A Tiled map's grid, and its two systems of coordinates. Layers are offset on its screen. Objects are placed in its
 * pixels, which on isometric and oblique maps run along the grid.
 *
 * @param fromPixels to grid space, as {@link GridGeometry} has it
 * @param screenOrigin in grid space
 */
public record MapSpace(Grid grid, Matrix3x2dc fromPixels, Vector2dc screenOrigin) {
    private static final int MAX_SIDE = ImportedSheets.MAX_TILE_SIDE;

    /** @param rows the map's height, which says how far an isometric map reaches to the left */
    public static MapSpace of(Grid grid, int rows) {
        double width = grid.getCellWidth();
        double height = grid.getCellHeight();
        double pushed = grid.getStagger() == Stagger.EVEN ? -0.5 : 0;
        Matrix3x2d matrix = switch (grid.getShape()) {
            case ISOMETRIC -> new Matrix3x2d(width / 2 / height, 0.5, -width / 2 / height, 0.5, width / 2, 0);
            case CUSTOM ->
                new Matrix3x2d(
                        1, grid.getColumnStepY() / width, grid.getRowStepX() / height, 1, -grid.getRowStepX(), 0);
            case STAGGERED_ROWS, HEX_POINTY -> new Matrix3x2d().translation(pushed * width, 0);
            case STAGGERED_COLUMNS, HEX_FLAT -> new Matrix3x2d().translation(0, pushed * height);
            case SQUARE -> new Matrix3x2d();
        };
        double left = grid.getShape() == GridShape.ISOMETRIC ? rows * grid.getCellWidth() / 2 : 0;
        return new MapSpace(grid, matrix, new Vector2d(matrix.m20() - left, matrix.m21()));
    }

    static MapSpace read(XmlElement map) throws ProblemException {
        Grid grid = ModelFactory.eINSTANCE.createGrid();
        grid.setCellWidth(map.whole("tilewidth", 1, MAX_SIDE));
        grid.setCellHeight(map.whole("tileheight", 1, MAX_SIDE));
        boolean columns = map.attribute("staggeraxis", "y").equals("x");
        String orientation = map.attribute("orientation", "orthogonal");
        switch (orientation) {
            case "orthogonal" -> order(grid, map);
            case "oblique" -> skew(grid, map);
            case "isometric" -> grid.setShape(GridShape.ISOMETRIC);
            case "staggered" -> stagger(grid, columns ? GridShape.STAGGERED_COLUMNS : GridShape.STAGGERED_ROWS, map);
            case "hexagonal" -> {
                stagger(grid, columns ? GridShape.HEX_FLAT : GridShape.HEX_POINTY, map);
                grid.setSideLength(map.whole("hexsidelength", 0, MAX_SIDE, 0));
            }
            default ->
                throw map.problem("the orientation \"" + orientation
                        + "\" is not one of orthogonal, isometric, oblique, staggered and hexagonal");
        }
        return of(grid, map.whole("height", 0, LayerCells.MAX_SIDE, 0));
    }

    private static void order(Grid grid, XmlElement map) throws ProblemException {
        if (map.attribute("renderorder").isPresent()) {
            EAttribute order = ModelPackage.Literals.GRID__RENDER_ORDER;
            grid.eSet(order, map.parsed("renderorder", text -> AttributeText.parse(order, text)));
        }
    }

    private static void skew(Grid grid, XmlElement map) throws ProblemException {
        order(grid, map);
        grid.setShape(GridShape.CUSTOM);
        grid.setBackToFront(false);
        grid.setColumnStepX(grid.getCellWidth());
        grid.setColumnStepY(map.number("skewy", -MAX_SIDE, MAX_SIDE, 0));
        grid.setRowStepX(map.number("skewx", -MAX_SIDE, MAX_SIDE, 0));
        grid.setRowStepY(grid.getCellHeight());
    }

    /** Tiled lays these grids out with their sizes rounded down to even numbers. */
    private static void stagger(Grid grid, GridShape shape, XmlElement map) {
        grid.setShape(shape);
        grid.setStagger(map.attribute("staggerindex", "odd").equals("even") ? Stagger.EVEN : Stagger.ODD);
        grid.setCellWidth(Math.max(2, grid.getCellWidth() & ~1));
        grid.setCellHeight(Math.max(2, grid.getCellHeight() & ~1));
    }

    /** Whether shapes in its pixels are bent on the screen. */
    public boolean isSkewed() {
        return fromPixels.m01() != 0 || fromPixels.m10() != 0;
    }

    public int turnsInCircle() {
        return GridGeometry.of(grid).lattice().turnsInCircle();
    }

    /** Where an object's point is in grid space. */
    Vector2d place(XmlElement object) throws ProblemException {
        return fromPixels.transformPosition(
                new Vector2d(Attributes.pixels(object, "x"), Attributes.pixels(object, "y")));
    }
}
