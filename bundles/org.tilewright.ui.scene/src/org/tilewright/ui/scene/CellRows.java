package org.tilewright.ui.scene;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tilewright.editing.SceneSession;
import org.tilewright.editing.paint.CellSet;
import org.tilewright.editing.paint.LayerEdits;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.Property;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.CellProperty;
import org.tilewright.ui.form.Binding;
import org.tilewright.ui.form.Rows;
import org.tilewright.ui.form.Tool;
import org.tilewright.ui.form.Words;

/** The Inspector's rows for the selected cells: the properties that they have of their own. */
record CellRows(SceneSession session, Tilemap layer) {
    /** More cells than this are not read each time that anything changes. */
    private static final int MOST = 65_536;

    void addTo(Rows rows) {
        CellSet cells = session.painter().selection();
        if (cells.size() > MOST) {
            rows.heading(Words.count(cells.size(), "Cell"))
                    .note("Select up to " + Words.count(MOST, "cell") + " to edit their properties.");
            return;
        }
        LayerEdits edits = new LayerEdits(session.project());
        Map<String, List<Property>> byName = LayerEdits.extrasOf(layer, cells).stream()
                .flatMap(extras -> extras.properties().stream())
                .distinct()
                .map(CellProperty::toProperty)
                .collect(Collectors.groupingBy(Property::getName, TreeMap::new, Collectors.toList()));
        rows.heading(
                "Properties of " + Words.count(cells.size(), "Cell"),
                Tool.menu(
                        "add",
                        "Add a Property to the Cells",
                        () -> Rows.kindsOf(ModelPackage.Literals.PROPERTY).stream()
                                .map(kind -> new Tool("add", "Add " + Words.of(kind.getName()), () -> {
                                    Property made = (Property) EcoreUtil.create(kind);
                                    made.setName(Rows.freeName("property", byName.keySet()));
                                    edits.setProperty(layer, cells, made);
                                }))
                                .toList()));
        byName.forEach((name, found) -> {
            List<Property> alike = found.stream()
                    .filter(each -> each.eClass() == found.getFirst().eClass())
                    .toList();
            Binding.Setter setter = (owner, attribute, value) -> {
                Property changed = EcoreUtil.copy((Property) owner);
                changed.eSet(attribute, value);
                edits.removeProperty(layer, cells, name);
                edits.setProperty(layer, cells, changed);
            };
            rows.property(
                    alike,
                    setter,
                    List.of(new Tool("remove", "Remove", () -> edits.removeProperty(layer, cells, name))));
        });
    }
}
