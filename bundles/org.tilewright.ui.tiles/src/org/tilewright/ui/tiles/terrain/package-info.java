/** The page that makes and edits terrains. */
@NonNullByDefault
package org.tilewright.ui.tiles.terrain;

import org.eclipse.jdt.annotation.NonNullByDefault;
