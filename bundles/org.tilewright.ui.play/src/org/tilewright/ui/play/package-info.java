/** Playing the project in another process, with its console, live edits and the debugger. */
@NonNullByDefault
package org.tilewright.ui.play;

import org.eclipse.jdt.annotation.NonNullByDefault;
