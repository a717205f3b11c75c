/** Copies of the user's work, kept outside the project: unsaved edits for after a crash, and earlier saves. */
@NonNullByDefault
package org.tilewright.editing.recovery;

import org.eclipse.jdt.annotation.NonNullByDefault;
