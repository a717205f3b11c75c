package org.tilewright.render;

import org.tilewright.model.Component;
import org.tilewright.model.tree.Placement;
import org.joml.Vector4fc;
/** One component that a frame shows. The colour has straight alpha. */
record Drawable(Component component, Placement placed, Vector4fc color) {}
