package org.tilewright.ui.scene.sections;

import java.util.List;
import org.tilewright.editing.SceneSession;
import org.tilewright.editing.nodes.BodyShapes;
import org.tilewright.model.Component;
import org.tilewright.model.RigidBody;
import org.tilewright.model.Tilemap;
import org.tilewright.model.tree.Nodes;
import org.tilewright.ui.Studio;
import org.tilewright.ui.form.Row;
import org.tilewright.ui.form.Rows;
import org.tilewright.ui.form.Section;

/** A body, whose shape can be dragged in the scene while colliders are shown. */
public final class BodySection implements Section {
    @Override
    public void addTo(Rows rows, List<Component> alike, Studio studio) {
        if (Nodes.component(Nodes.of(alike.getFirst()), Tilemap.class).isPresent()) {
            rows.note("A body on a tile layer makes it solid and static. Its tiles give the shapes.");
            return;
        }
        SceneSession session = studio.session().orElseThrow();
        rows.add(new Row.Switch("Edit the shape in the scene", session.isOn(SceneSession.Switch.COLLISION), on -> {
                    session.set(SceneSession.Switch.TILE_TOOL, false);
                    session.set(SceneSession.Switch.COLLISION, on);
                }))
                .all(alike)
                .buttons(rows.edit(
                        "fit",
                        "Fit to the Art",
                        () -> alike.forEach(body -> BodyShapes.fit(
                                (RigidBody) body, session.project().assets()))));
    }
}
