/** The scene editor, and the views that show its nodes. */
@NonNullByDefault
package org.tilewright.ui.scene;

import org.eclipse.jdt.annotation.NonNullByDefault;
