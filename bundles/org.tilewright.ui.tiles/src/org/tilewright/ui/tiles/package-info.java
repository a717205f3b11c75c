/** The Tiles view, and the editors of tilesets and images. */
@NonNullByDefault
package org.tilewright.ui.tiles;

import org.eclipse.jdt.annotation.NonNullByDefault;
