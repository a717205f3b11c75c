/** Thin owners of OpenGL objects. */
@NonNullByDefault
package org.tilewright.render.gl;

import org.eclipse.jdt.annotation.NonNullByDefault;
