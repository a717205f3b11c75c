/** Routes across a grid. */
@NonNullByDefault
package org.tilewright.tiles.paths;

import org.eclipse.jdt.annotation.NonNullByDefault;
