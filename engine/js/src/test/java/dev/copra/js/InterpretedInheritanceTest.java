package dev.copra.js;

import org.junit.jupiter.api.extension.ExtendWith;

/** The interpreter reaches properties by other paths, and its names are not constants. */
@ExtendWith(Interpreting.class)
class InterpretedInheritanceTest extends InheritanceTest {}
