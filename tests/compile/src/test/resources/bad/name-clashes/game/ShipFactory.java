package game;

class ShipFactory {}
