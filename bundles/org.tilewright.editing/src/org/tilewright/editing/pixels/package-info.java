/** Drawing on a project's PNG files, pixel by pixel. */
@NonNullByDefault
package org.tilewright.editing.pixels;

import org.eclipse.jdt.annotation.NonNullByDefault;
