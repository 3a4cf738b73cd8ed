package dev.copra.processor.model;

import com.palantir.javapoet.ClassName;

/** A class to generate beside an annotated one. */
public sealed interface Sibling permits Binding, Factory, Launcher, Wiring {
    Subject subject();

    ClassName name();
}
