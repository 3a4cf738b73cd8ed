package clashes;

public class Key {}
