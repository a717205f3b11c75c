/**
 * The answers that an editor needs about a script. Each is worked out afresh from parsed scripts that never change, so
 * any thread may ask.
 */
@NonNullByDefault
package org.tilewright.lua.assist;

import org.eclipse.jdt.annotation.NonNullByDefault;
