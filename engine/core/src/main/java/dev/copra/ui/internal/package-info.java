/** What a text field does to its text, apart from how that looks. */
@NullMarked
package dev.copra.ui.internal;

import org.jspecify.annotations.NullMarked;
