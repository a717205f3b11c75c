/** Composing tiles from blocks and masks, and reading shapes and rules from art. */
@NonNullByDefault
package org.tilewright.tiles.sheets;

import org.eclipse.jdt.annotation.NonNullByDefault;
