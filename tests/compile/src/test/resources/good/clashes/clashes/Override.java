package clashes;

public class Override {}
