/** Projects, scenes and tilesets on disk. */
@NonNullByDefault
package org.tilewright.model.files;

import org.eclipse.jdt.annotation.NonNullByDefault;
