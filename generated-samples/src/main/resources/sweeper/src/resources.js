var res = {
    sky: "shooter/sky.jpg",
    bullet: "shooter/bullet.png",
    life: "shooter/life.png",
    rock: "shooter/rock-2.png",
    spark: "shooter/spark.png",
    hit: "platformer/coin.wav",
    miss: "platformer/hurt.wav"
};
var resources = Object.values(res);
