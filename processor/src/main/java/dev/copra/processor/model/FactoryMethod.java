package dev.copra.processor.model;

/**
 * One static method of a factory.
 *
 * @param works false if its member has an error. The method is still declared, so that its callers add no more errors.
 */
public record FactoryMethod(String name, Creator creator, boolean works) {}
