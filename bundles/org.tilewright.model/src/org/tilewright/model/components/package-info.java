/** The kinds of component that plugins declare, and their values. */
@NonNullByDefault
package org.tilewright.model.components;

import org.eclipse.jdt.annotation.NonNullByDefault;
