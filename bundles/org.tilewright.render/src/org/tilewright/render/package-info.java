/** Draws scenes into a framebuffer with OpenGL 2.1, in premultiplied alpha. Callers make the context current. */
@NonNullByDefault
package org.tilewright.render;

import org.eclipse.jdt.annotation.NonNullByDefault;
