package org.tilewright.ui.scene.sections;

import java.util.List;
import org.tilewright.model.AsepriteLayer;
import org.tilewright.model.AsepriteSource;
import org.tilewright.model.Component;
import org.tilewright.ui.Studio;
import org.tilewright.ui.form.Rows;
import org.tilewright.ui.form.Section;

/** A node that shows an Aseprite file, or one of that file's layers. */
public final class AsepriteSection implements Section {
    @Override
    public void addTo(Rows rows, List<Component> alike, Studio studio) {
        AsepriteRows own = new AsepriteRows(studio, studio.session().orElseThrow());
        if (alike.getFirst() instanceof AsepriteSource source) {
            own.addTo(rows, source);
        } else {
            own.addTo(rows, (AsepriteLayer) alike.getFirst());
        }
    }
}
