package clashes;

@dev.copra.annotations.Service
public class Director {}
