/** Tiles' shapes, and the seamless chains that a layer of them makes. */
@NonNullByDefault
package org.tilewright.tiles.collision;

import org.eclipse.jdt.annotation.NonNullByDefault;
