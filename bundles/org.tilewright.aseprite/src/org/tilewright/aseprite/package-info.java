/** Decodes Aseprite files, and flattens their frames as Aseprite does. */
@NonNullByDefault
package org.tilewright.aseprite;

import org.eclipse.jdt.annotation.NonNullByDefault;
