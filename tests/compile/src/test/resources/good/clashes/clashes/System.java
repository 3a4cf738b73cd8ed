package clashes;

public class System {}
