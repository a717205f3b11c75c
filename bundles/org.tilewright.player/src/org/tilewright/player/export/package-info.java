/** Writes a game as a folder that runs without Tilewright. */
@NonNullByDefault
package org.tilewright.player.export;

import org.eclipse.jdt.annotation.NonNullByDefault;
