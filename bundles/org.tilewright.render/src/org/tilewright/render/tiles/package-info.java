/** Draws tile layers: a quad a tile up close, and cached pictures from afar. */
@NonNullByDefault
package org.tilewright.render.tiles;

import org.eclipse.jdt.annotation.NonNullByDefault;
