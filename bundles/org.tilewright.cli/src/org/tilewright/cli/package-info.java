/** The tilewright command. Each subcommand is a few lines over the bundles below. */
@NonNullByDefault
package org.tilewright.cli;

import org.eclipse.jdt.annotation.NonNullByDefault;
