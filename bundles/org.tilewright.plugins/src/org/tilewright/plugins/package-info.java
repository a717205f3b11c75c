/** Makes, builds, checks and installs the user's plugins. The launcher is what loads them. */
@NonNullByDefault
package org.tilewright.plugins;

import org.eclipse.jdt.annotation.NonNullByDefault;
