/** The three-way merge of scenes, tilesets and settings, by node, property and cell. */
@NonNullByDefault
package org.tilewright.editing.merge;

import org.eclipse.jdt.annotation.NonNullByDefault;
