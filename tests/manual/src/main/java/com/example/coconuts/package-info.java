/** The game of docs/tutorial.md, as it stands after the last step. */
@NullMarked
package com.example.coconuts;

import org.jspecify.annotations.NullMarked;
