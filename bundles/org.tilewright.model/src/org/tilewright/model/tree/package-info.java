/** What follows from a tree of model objects: parents, transforms, draw order, a layer's sheets. */
@NonNullByDefault
package org.tilewright.model.tree;

import org.eclipse.jdt.annotation.NonNullByDefault;
