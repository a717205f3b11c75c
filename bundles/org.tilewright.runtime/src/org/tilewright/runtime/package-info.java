/** The game: a scene's scripts and physics at a fixed rate, and the Lua API. It draws nothing. */
@NonNullByDefault
package org.tilewright.runtime;

import org.eclipse.jdt.annotation.NonNullByDefault;
