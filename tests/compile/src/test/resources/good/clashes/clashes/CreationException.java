package clashes;

public class CreationException {}
