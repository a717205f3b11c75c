/** Small immutable values that the model and its users share. */
@NonNullByDefault
package org.tilewright.model.values;

import org.eclipse.jdt.annotation.NonNullByDefault;
