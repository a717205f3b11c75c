/** Handlers, toolbars and key contexts for Eclipse commands. */
@NonNullByDefault
package org.tilewright.ui.commands;

import org.eclipse.jdt.annotation.NonNullByDefault;
