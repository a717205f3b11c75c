/** The pages under the palette. */
@NonNullByDefault
package org.tilewright.ui.tiles.pages;

import org.eclipse.jdt.annotation.NonNullByDefault;
