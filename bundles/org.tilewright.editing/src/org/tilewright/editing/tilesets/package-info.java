/** Making and changing tilesets, and what follows for the maps that use them. */
@NonNullByDefault
package org.tilewright.editing.tilesets;

import org.eclipse.jdt.annotation.NonNullByDefault;
