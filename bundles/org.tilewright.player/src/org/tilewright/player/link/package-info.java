/** What the IDE and a game that it started say to each other, on the game's standard streams. */
@NonNullByDefault
package org.tilewright.player.link;

import org.eclipse.jdt.annotation.NonNullByDefault;
