/** What the editors and views share: the open project, the active scene, and how they are saved and opened. */
@NonNullByDefault
package org.tilewright.ui;

import org.eclipse.jdt.annotation.NonNullByDefault;
