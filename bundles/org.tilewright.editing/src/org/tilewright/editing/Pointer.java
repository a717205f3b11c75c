package org.tilewright.editing;

import java.util.Set;
import org.joml.Vector2dc;

/**
 * Where the pointer is.
 *
 * @param unitsPerPixel the size of a screen pixel in the world, for what is hit by being near
 */
public record Pointer(Vector2dc world, Set<Modifier> held, double unitsPerPixel) {}
