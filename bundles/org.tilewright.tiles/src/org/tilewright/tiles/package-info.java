/** Pure algorithms on tiles: nothing here reads a file or draws. */
@NonNullByDefault
package org.tilewright.tiles;

import org.eclipse.jdt.annotation.NonNullByDefault;
