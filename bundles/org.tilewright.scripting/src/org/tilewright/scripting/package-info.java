/** Lua that edits a project: tools, {@code tilewright script} and tilesets' scripts. */
@NonNullByDefault
package org.tilewright.scripting;

import org.eclipse.jdt.annotation.NonNullByDefault;
