/** The terrain engine: tables from neighbourhoods to weighted tiles, and layers that follow them. */
@NonNullByDefault
package org.tilewright.tiles.terrain;

import org.eclipse.jdt.annotation.NonNullByDefault;
