/** Exports scenes as Tiled maps. */
@NonNullByDefault
package org.tilewright.format.tiled.export;

import org.eclipse.jdt.annotation.NonNullByDefault;
