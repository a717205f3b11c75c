/** Nodes and tile layers in a JBox2D world. */
@NonNullByDefault
package org.tilewright.runtime.physics;

import org.eclipse.jdt.annotation.NonNullByDefault;
