/** The OpenGL canvas: its camera, its input and its guides. */
@NonNullByDefault
package org.tilewright.ui.scene.canvas;

import org.eclipse.jdt.annotation.NonNullByDefault;
