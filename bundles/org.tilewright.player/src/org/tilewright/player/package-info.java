/** Windows of our own, through GLFW. The IDE's process never loads this. */
@NonNullByDefault
package org.tilewright.player;

import org.eclipse.jdt.annotation.NonNullByDefault;
