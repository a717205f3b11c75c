/** Starts the product. It runs on the plain class path, before OSGi. */
@NonNullByDefault
package org.tilewright.launcher;

import org.eclipse.jdt.annotation.NonNullByDefault;
