/** Imports the maps of the Tiled editor. */
@NonNullByDefault
package org.tilewright.format.tiled;

import org.eclipse.jdt.annotation.NonNullByDefault;
