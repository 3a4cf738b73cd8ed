package clashes;

public class String {}
