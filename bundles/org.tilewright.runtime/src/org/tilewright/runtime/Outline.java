package org.tilewright.runtime;

import java.util.List;
import org.joml.Vector2dc;
import org.tilewright.model.CollisionRole;
import org.tilewright.model.Node;

/**
 * A line of a physics shape in the world, for an overlay.
 *
 * @param role of a trigger, {@code AREA}
 * @param closed whether the last point leads back to the first
 */
public record Outline(Node node, CollisionRole role, List<Vector2dc> points, boolean closed) {}
