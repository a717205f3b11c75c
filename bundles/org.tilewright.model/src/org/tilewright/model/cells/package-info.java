/** A layer's cells: packed ints in a sparse grid of immutable chunks. */
@NonNullByDefault
package org.tilewright.model.cells;

import org.eclipse.jdt.annotation.NonNullByDefault;
