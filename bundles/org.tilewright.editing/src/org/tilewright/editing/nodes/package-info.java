/** Adding, arranging, selecting and dragging a scene's nodes. */
@NonNullByDefault
package org.tilewright.editing.nodes;

import org.eclipse.jdt.annotation.NonNullByDefault;
