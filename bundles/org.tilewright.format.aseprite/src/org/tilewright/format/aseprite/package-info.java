/** Imports Aseprite files, as live sources. */
@NonNullByDefault
package org.tilewright.format.aseprite;

import org.eclipse.jdt.annotation.NonNullByDefault;
