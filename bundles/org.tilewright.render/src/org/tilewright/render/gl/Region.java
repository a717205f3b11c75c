package org.tilewright.render.gl;

/** A rectangle of a texture, in texture coordinates. */
public record Region(Texture texture, float left, float top, float right, float bottom) {}
