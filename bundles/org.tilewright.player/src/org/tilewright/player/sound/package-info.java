/** Reads sound files, and plays them through OpenAL. */
@NonNullByDefault
package org.tilewright.player.sound;

import org.eclipse.jdt.annotation.NonNullByDefault;
