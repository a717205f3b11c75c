package org.tilewright.render;

import org.joml.Vector4fc;
import org.tilewright.model.Component;
import org.tilewright.model.tree.Placement;

/** One component that a frame shows. The colour has straight alpha. */
record Drawable(Component component, Placement placed, Vector4fc color) {}
