/** A project's images and tilesets as pixels, cached, with word of when they change. */
@NonNullByDefault
package org.tilewright.assets;

import org.eclipse.jdt.annotation.NonNullByDefault;
