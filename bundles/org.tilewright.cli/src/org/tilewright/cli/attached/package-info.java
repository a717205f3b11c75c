/** The game's end of {@code play --attached}: it does what the IDE says on standard input. */
@NonNullByDefault
package org.tilewright.cli.attached;

import org.eclipse.jdt.annotation.NonNullByDefault;
