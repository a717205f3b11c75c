package org.tilewright.ui;

import org.joml.Vector2dc;
import org.tilewright.editing.SceneSession;

/** What a scene editor offers to the views around it. Its editor adapts to this. */
public interface ScenePart {
    SceneSession session();

    /** The point of the world in the middle of the editor. */
    Vector2dc centre();

    /** The point of the world under the mouse, or else the middle. */
    Vector2dc pointer();
}
