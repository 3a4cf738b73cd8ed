package dev.copra.samples.platformer;

import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnEvent;
import dev.copra.audio.SimpleAudioEngine;
import dev.copra.math.Color4F;
import dev.copra.math.Vec2;
import dev.copra.particle.ParticleSystem;
import dev.copra.render.TextureCache;
import dev.copra.samples.platformer.Events.CoinTaken;
import dev.copra.samples.platformer.Events.CrabStomped;
import dev.copra.samples.platformer.Events.GoalReached;
import dev.copra.samples.platformer.Events.HeroHurt;
import dev.copra.samples.platformer.Events.Jumped;
import dev.copra.scene.Node;

/** Sounds and particles. They only show what has happened, and change nothing. */
@GameNode
class Effects extends Node {
    private static final Color4F GOLD = new Color4F(1, 0.84f, 0.25f, 1);
    private static final Color4F CORAL = new Color4F(0.94f, 0.31f, 0.24f, 1);
    private static final Color4F GREY = new Color4F(0.7f, 0.7f, 0.7f, 1);

    @OnEvent
    void raiseDust(Jumped jump, SimpleAudioEngine audio) {
        audio.playEffect("jump.wav");
        burst(jump.position(), 6, 35, Color4F.WHITE);
    }

    @OnEvent
    void glitter(CoinTaken coin, SimpleAudioEngine audio) {
        audio.playEffect("coin.wav");
        burst(coin.position(), 14, 65, GOLD);
    }

    @OnEvent
    void crunch(CrabStomped crab, SimpleAudioEngine audio) {
        audio.playEffect("hurt.wav", false, 2, 0, 0.7f);
        burst(crab.position(), 16, 70, CORAL);
    }

    @OnEvent
    void splash(HeroHurt hero, SimpleAudioEngine audio) {
        audio.playEffect("hurt.wav");
        burst(hero.position(), 40, 100, Color4F.WHITE);
    }

    @OnEvent
    void celebrate(GoalReached goal, SimpleAudioEngine audio) {
        audio.playEffect("win.wav");
        ParticleSystem confetti = burst(goal.position(), 150, 130, GREY);
        confetti.setStartColorVar(new Color4F(0.8f, 0.8f, 0.8f, 0));
        confetti.setEndColorVar(confetti.getStartColorVar());
        confetti.setLife(1.2f);
    }

    private ParticleSystem burst(Vec2 from, int count, float speed, Color4F color) {
        ParticleSystem specks = new ParticleSystem(count);
        specks.setTexture(getService(TextureCache.class).addImage("speck.png"));
        specks.setPosition(from);
        specks.setDuration(0.05f);
        specks.setEmissionRate(count / specks.getDuration());
        specks.setLife(0.45f);
        specks.setLifeVar(0.15f);
        specks.setAngle(90);
        specks.setAngleVar(80);
        specks.setSpeed(speed);
        specks.setSpeedVar(speed / 2);
        specks.setGravity(new Vec2(0, -220));
        specks.setStartSize(2.5f);
        specks.setEndSize(1);
        specks.setStartColor(color);
        specks.setEndColor(color);
        specks.setAutoRemoveOnFinish(true);
        addChild(specks);
        return specks;
    }
}
