package game;

import dev.copra.annotations.GameNode;

@GameNode
// error: [copra:not-a-class] Point is a record, so it cannot be a @GameNode. Make it a class, or remove the annotation.
record Point(int x) {}
