package org.tilewright.runtime.physics;

import java.util.Optional;
import org.joml.Vector2dc;
import org.tilewright.model.Node;
import org.tilewright.model.cells.CellPoint;

/**
 * Where a node met something, in the world.
 *
 * @param normal points out of what was met; it is zero for an overlap
 * @param area the name of an area tile, and else empty
 */
public record Hit(Node other, Vector2dc point, Vector2dc normal, Optional<CellPoint> cell, String area) {}
