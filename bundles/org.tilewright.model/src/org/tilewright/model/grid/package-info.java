/** The geometry of each grid shape. Nothing outside this package divides by a cell's size. */
@NonNullByDefault
package org.tilewright.model.grid;

import org.eclipse.jdt.annotation.NonNullByDefault;
