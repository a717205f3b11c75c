package org.tilewright.editing.merge;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.cells.CellEditor;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellText;
import org.tilewright.model.tree.Features;
import org.tilewright.model.xml.XmlElement;
import org.tilewright.model.xml.XmlWriter;

/** Compares values of the model by what they would save. */
final class Likeness {
    private Likeness() {}

    /** Whether two objects of one class agree in a feature. */
    static boolean same(EObject a, EObject b, EStructuralFeature feature) {
        List<Object> these = Features.values(a, feature);
        List<Object> those = Features.values(b, feature);
        return these.size() == those.size()
                && IntStream.range(0, these.size()).allMatch(i -> same(these.get(i), those.get(i)));
    }

    /** Nodes are compared without their children. */
    static boolean same(Object a, Object b) {
        return switch (a) {
            case EObject object ->
                b instanceof EObject other
                        && object.eClass() == other.eClass()
                        && saved(object).allMatch(feature -> same(object, other, feature));
            case CellGrid cells -> sameCells(cells, (CellGrid) b);
            case XmlElement xml -> Arrays.equals(bytesOf(xml), bytesOf((XmlElement) b));
            default -> a.equals(b);
        };
    }

    /** The features that are merged with their object. */
    static Stream<EStructuralFeature> saved(EObject object) {
        return object.eClass().getEAllStructuralFeatures().stream()
                .filter(feature -> !feature.isTransient()
                        && feature != ModelPackage.Literals.NODE__CHILDREN
                        && feature != ModelPackage.Literals.SCENE__ROOT);
    }

    /** Equal lines need no decoding. Unequal ones may still be equal cells that another Java compressed. */
    private static boolean sameCells(CellGrid a, CellGrid b) {
        return a == b || CellText.lines(a).equals(CellText.lines(b)) || sharing(b, a) == a;
    }

    /** Some cells, made of another grid's chunks wherever those are equal. */
    static CellGrid sharing(CellGrid cells, CellGrid other) {
        CellEditor editor = other.edit();
        cells.forEachChange(other, (x, y, before, after) -> editor.put(x, y, after));
        return editor.toGrid();
    }

    private static byte[] bytesOf(XmlElement xml) {
        XmlWriter writer = new XmlWriter();
        writer.copy(xml);
        return writer.toBytes();
    }
}
