package org.tilewright.ui.scene.sections;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tilewright.model.Component;
import org.tilewright.model.Instance;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.tree.Nodes;
import org.tilewright.ui.Studio;
import org.tilewright.ui.form.Row;
import org.tilewright.ui.form.Rows;
import org.tilewright.ui.form.Section;
import org.tilewright.ui.form.Tool;
import org.tilewright.ui.form.Words;

/** An instance of another scene. */
public final class InstanceSection implements Section {
    @Override
    public void addTo(Rows rows, List<Component> alike, Studio studio) {
        Instance instance = (Instance) alike.getFirst();
        rows.all(alike, ModelPackage.Literals.INSTANCE__OVERRIDES);
        List<Tool> tools = new ArrayList<>();
        Optional.ofNullable(instance.getScene())
                .ifPresent(scene -> tools.add(
                        new Tool("scene", "Open Scene", () -> studio.editors().open(scene))));
        if (!instance.getOverrides().isEmpty() && !Nodes.isInstanced(instance)) {
            tools.add(rows.edit(
                    "reset",
                    "Reset " + Words.count(instance.getOverrides().size(), "Override"),
                    instance.getOverrides()::clear));
        }
        rows.add(new Row.Buttons(tools));
    }
}
