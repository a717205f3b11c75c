/** Changing a project: its undo history, and making new ones. */
@NonNullByDefault
package org.tilewright.editing;

import org.eclipse.jdt.annotation.NonNullByDefault;
