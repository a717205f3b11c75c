/** A sheet's tiles, to choose from. */
@NonNullByDefault
package org.tilewright.ui.tiles.palette;

import org.eclipse.jdt.annotation.NonNullByDefault;
