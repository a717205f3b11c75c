/** The commands for nodes that show Aseprite files. */
@NonNullByDefault
package org.tilewright.editing.aseprite;

import org.eclipse.jdt.annotation.NonNullByDefault;
