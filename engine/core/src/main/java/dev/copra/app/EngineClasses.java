package dev.copra.app;

import dev.copra.action.ActionFloat;
import dev.copra.action.Animate;
import dev.copra.action.BezierTo;
import dev.copra.action.Blink;
import dev.copra.action.CallFunc;
import dev.copra.action.CallFuncN;
import dev.copra.action.CatmullRomBy;
import dev.copra.action.CatmullRomTo;
import dev.copra.action.DelayTime;
import dev.copra.action.EaseBackIn;
import dev.copra.action.EaseBackInOut;
import dev.copra.action.EaseBackOut;
import dev.copra.action.EaseBezierAction;
import dev.copra.action.EaseBounceIn;
import dev.copra.action.EaseBounceInOut;
import dev.copra.action.EaseBounceOut;
import dev.copra.action.EaseCircleActionIn;
import dev.copra.action.EaseCircleActionInOut;
import dev.copra.action.EaseCircleActionOut;
import dev.copra.action.EaseCubicActionIn;
import dev.copra.action.EaseCubicActionInOut;
import dev.copra.action.EaseCubicActionOut;
import dev.copra.action.EaseElasticIn;
import dev.copra.action.EaseElasticInOut;
import dev.copra.action.EaseElasticOut;
import dev.copra.action.EaseExponentialIn;
import dev.copra.action.EaseExponentialInOut;
import dev.copra.action.EaseExponentialOut;
import dev.copra.action.EaseIn;
import dev.copra.action.EaseInOut;
import dev.copra.action.EaseOut;
import dev.copra.action.EaseQuadraticActionIn;
import dev.copra.action.EaseQuadraticActionInOut;
import dev.copra.action.EaseQuadraticActionOut;
import dev.copra.action.EaseQuarticActionIn;
import dev.copra.action.EaseQuarticActionInOut;
import dev.copra.action.EaseQuarticActionOut;
import dev.copra.action.EaseQuinticActionIn;
import dev.copra.action.EaseQuinticActionInOut;
import dev.copra.action.EaseQuinticActionOut;
import dev.copra.action.EaseSineIn;
import dev.copra.action.EaseSineInOut;
import dev.copra.action.EaseSineOut;
import dev.copra.action.FadeIn;
import dev.copra.action.FadeOut;
import dev.copra.action.FlipX;
import dev.copra.action.FlipY;
import dev.copra.action.Follow;
import dev.copra.action.Hide;
import dev.copra.action.JumpTo;
import dev.copra.action.MoveBy;
import dev.copra.action.MoveTo;
import dev.copra.action.Place;
import dev.copra.action.ProgressFromTo;
import dev.copra.action.ProgressTo;
import dev.copra.action.RemoveSelf;
import dev.copra.action.Repeat;
import dev.copra.action.RepeatForever;
import dev.copra.action.ReverseTime;
import dev.copra.action.RotateBy;
import dev.copra.action.RotateTo;
import dev.copra.action.ScaleBy;
import dev.copra.action.ScaleTo;
import dev.copra.action.Sequence;
import dev.copra.action.Show;
import dev.copra.action.SkewBy;
import dev.copra.action.SkewTo;
import dev.copra.action.Spawn;
import dev.copra.action.Speed;
import dev.copra.action.TargetedAction;
import dev.copra.action.TintTo;
import dev.copra.action.ToggleVisibility;
import dev.copra.asset.AssetException;
import dev.copra.asset.FileUtils;
import dev.copra.asset.Preferences;
import dev.copra.audio.SimpleAudioEngine;
import dev.copra.event.Acceleration;
import dev.copra.event.Controller;
import dev.copra.event.EventAcceleration;
import dev.copra.event.EventController;
import dev.copra.event.EventCustom;
import dev.copra.event.EventKeyboard;
import dev.copra.event.EventListenerAcceleration;
import dev.copra.event.EventListenerController;
import dev.copra.event.EventListenerCustom;
import dev.copra.event.EventListenerKeyboard;
import dev.copra.event.EventListenerMouse;
import dev.copra.event.EventListenerTouchAllAtOnce;
import dev.copra.event.EventListenerTouchOneByOne;
import dev.copra.event.EventMouse;
import dev.copra.event.EventTouch;
import dev.copra.event.Input;
import dev.copra.event.Touch;
import dev.copra.math.AffineTransform;
import dev.copra.math.Color3B;
import dev.copra.math.Color4B;
import dev.copra.math.Color4F;
import dev.copra.math.Easing;
import dev.copra.math.Easings;
import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.particle.ParticleCache;
import dev.copra.particle.ParticleExplosion;
import dev.copra.particle.ParticleFire;
import dev.copra.particle.ParticleFireworks;
import dev.copra.particle.ParticleFlower;
import dev.copra.particle.ParticleGalaxy;
import dev.copra.particle.ParticleMeteor;
import dev.copra.particle.ParticleRain;
import dev.copra.particle.ParticleSmoke;
import dev.copra.particle.ParticleSnow;
import dev.copra.particle.ParticleSpiral;
import dev.copra.particle.ParticleSun;
import dev.copra.platform.Image;
import dev.copra.render.Animation;
import dev.copra.render.AnimationCache;
import dev.copra.render.AnimationFrame;
import dev.copra.render.BlendFunc;
import dev.copra.render.GLProgram;
import dev.copra.render.GLProgramState;
import dev.copra.render.GLView;
import dev.copra.render.SpriteFrame;
import dev.copra.render.SpriteFrameCache;
import dev.copra.render.Texture2D;
import dev.copra.render.TextureCache;
import dev.copra.scene.ActionManager;
import dev.copra.scene.Camera2D;
import dev.copra.scene.ClippingNode;
import dev.copra.scene.Component;
import dev.copra.scene.DrawNode;
import dev.copra.scene.EffectNode;
import dev.copra.scene.EventDispatcher;
import dev.copra.scene.LayerColor;
import dev.copra.scene.LayerGradient;
import dev.copra.scene.MotionStreak;
import dev.copra.scene.ParallaxNode;
import dev.copra.scene.ProgressTimer;
import dev.copra.scene.RenderTexture;
import dev.copra.scene.Sprite;
import dev.copra.scene.SpriteBatchNode;
import dev.copra.schedule.Scheduler;
import dev.copra.text.Fonts;
import dev.copra.text.LabelAtlas;
import dev.copra.text.LabelBMFont;
import dev.copra.text.LabelTTF;
import dev.copra.tilemap.TMXGroupLayer;
import dev.copra.tilemap.TMXImageLayer;
import dev.copra.tilemap.TMXLayer;
import dev.copra.tilemap.TMXObject;
import dev.copra.tilemap.TMXObjectGroup;
import dev.copra.tilemap.TMXTile;
import dev.copra.tilemap.TMXTileFlags;
import dev.copra.tilemap.TMXTiledMap;
import dev.copra.transition.TransitionCrossFade;
import dev.copra.transition.TransitionFade;
import dev.copra.transition.TransitionFlipAngular;
import dev.copra.transition.TransitionFlipX;
import dev.copra.transition.TransitionFlipY;
import dev.copra.transition.TransitionJumpZoom;
import dev.copra.transition.TransitionMoveInB;
import dev.copra.transition.TransitionMoveInL;
import dev.copra.transition.TransitionMoveInR;
import dev.copra.transition.TransitionMoveInT;
import dev.copra.transition.TransitionProgressHorizontal;
import dev.copra.transition.TransitionProgressInOut;
import dev.copra.transition.TransitionProgressOutIn;
import dev.copra.transition.TransitionProgressRadialCCW;
import dev.copra.transition.TransitionProgressRadialCW;
import dev.copra.transition.TransitionProgressVertical;
import dev.copra.transition.TransitionRotoZoom;
import dev.copra.transition.TransitionShrinkGrow;
import dev.copra.transition.TransitionSlideInB;
import dev.copra.transition.TransitionSlideInL;
import dev.copra.transition.TransitionSlideInR;
import dev.copra.transition.TransitionSlideInT;
import dev.copra.transition.TransitionZoomFlipAngular;
import dev.copra.transition.TransitionZoomFlipX;
import dev.copra.transition.TransitionZoomFlipY;
import dev.copra.ui.Button;
import dev.copra.ui.LoadingBar;
import dev.copra.ui.Menu;
import dev.copra.ui.MenuItemFont;
import dev.copra.ui.MenuItemImage;
import dev.copra.ui.MenuItemToggle;
import dev.copra.ui.MessageDialog;
import dev.copra.ui.Scale9Sprite;
import dev.copra.ui.ScrollView;
import dev.copra.ui.Slider;
import dev.copra.ui.TextField;
import dev.copra.ui.Ui;
import java.util.List;

/** The engine's own classes that every script has. Those that they extend or name come along. */
final class EngineClasses {
    private EngineClasses() {}

    static List<Class<?>> all() {
        return List.of(
                ActionFloat.class,
                Animate.class,
                BezierTo.class,
                Blink.class,
                CallFunc.class,
                CallFuncN.class,
                CatmullRomBy.class,
                CatmullRomTo.class,
                DelayTime.class,
                EaseBackIn.class,
                EaseBackInOut.class,
                EaseBackOut.class,
                EaseBezierAction.class,
                EaseBounceIn.class,
                EaseBounceInOut.class,
                EaseBounceOut.class,
                EaseCircleActionIn.class,
                EaseCircleActionInOut.class,
                EaseCircleActionOut.class,
                EaseCubicActionIn.class,
                EaseCubicActionInOut.class,
                EaseCubicActionOut.class,
                EaseElasticIn.class,
                EaseElasticInOut.class,
                EaseElasticOut.class,
                EaseExponentialIn.class,
                EaseExponentialInOut.class,
                EaseExponentialOut.class,
                EaseIn.class,
                EaseInOut.class,
                EaseOut.class,
                EaseQuadraticActionIn.class,
                EaseQuadraticActionInOut.class,
                EaseQuadraticActionOut.class,
                EaseQuarticActionIn.class,
                EaseQuarticActionInOut.class,
                EaseQuarticActionOut.class,
                EaseQuinticActionIn.class,
                EaseQuinticActionInOut.class,
                EaseQuinticActionOut.class,
                EaseSineIn.class,
                EaseSineInOut.class,
                EaseSineOut.class,
                FadeIn.class,
                FadeOut.class,
                FlipX.class,
                FlipY.class,
                Follow.class,
                Hide.class,
                JumpTo.class,
                MoveBy.class,
                MoveTo.class,
                Place.class,
                ProgressFromTo.class,
                ProgressTo.class,
                RemoveSelf.class,
                Repeat.class,
                RepeatForever.class,
                ReverseTime.class,
                RotateBy.class,
                RotateTo.class,
                ScaleBy.class,
                ScaleTo.class,
                Sequence.class,
                Show.class,
                SkewBy.class,
                SkewTo.class,
                Spawn.class,
                Speed.class,
                TargetedAction.class,
                TintTo.class,
                ToggleVisibility.class,
                Application.class,
                AssetLoader.class,
                DebugOverlay.class,
                Director.class,
                LoaderScene.class,
                Loading.class,
                AssetException.class,
                FileUtils.class,
                Preferences.class,
                SimpleAudioEngine.class,
                Acceleration.class,
                Controller.class,
                EventAcceleration.class,
                EventController.class,
                EventCustom.class,
                EventKeyboard.class,
                EventListenerAcceleration.class,
                EventListenerController.class,
                EventListenerCustom.class,
                EventListenerKeyboard.class,
                EventListenerMouse.class,
                EventListenerTouchAllAtOnce.class,
                EventListenerTouchOneByOne.class,
                EventMouse.class,
                EventTouch.class,
                Input.class,
                Touch.class,
                AffineTransform.class,
                Color3B.class,
                Color4B.class,
                Color4F.class,
                Easing.class,
                Easings.class,
                Rect.class,
                Size.class,
                Vec2.class,
                ParticleCache.class,
                ParticleExplosion.class,
                ParticleFire.class,
                ParticleFireworks.class,
                ParticleFlower.class,
                ParticleGalaxy.class,
                ParticleMeteor.class,
                ParticleRain.class,
                ParticleSmoke.class,
                ParticleSnow.class,
                ParticleSpiral.class,
                ParticleSun.class,
                Image.class,
                Animation.class,
                AnimationCache.class,
                AnimationFrame.class,
                BlendFunc.class,
                GLProgram.class,
                GLProgramState.class,
                GLView.class,
                SpriteFrame.class,
                SpriteFrameCache.class,
                Texture2D.class,
                TextureCache.class,
                ActionManager.class,
                Camera2D.class,
                ClippingNode.class,
                Component.class,
                DrawNode.class,
                EffectNode.class,
                EventDispatcher.class,
                LayerColor.class,
                LayerGradient.class,
                MotionStreak.class,
                ParallaxNode.class,
                ProgressTimer.class,
                RenderTexture.class,
                Sprite.class,
                SpriteBatchNode.class,
                Scheduler.class,
                Fonts.class,
                LabelAtlas.class,
                LabelBMFont.class,
                LabelTTF.class,
                TMXGroupLayer.class,
                TMXImageLayer.class,
                TMXLayer.class,
                TMXObject.class,
                TMXObjectGroup.class,
                TMXTile.class,
                TMXTileFlags.class,
                TMXTiledMap.class,
                TransitionCrossFade.class,
                TransitionFade.class,
                TransitionFlipAngular.class,
                TransitionFlipX.class,
                TransitionFlipY.class,
                TransitionJumpZoom.class,
                TransitionMoveInB.class,
                TransitionMoveInL.class,
                TransitionMoveInR.class,
                TransitionMoveInT.class,
                TransitionProgressHorizontal.class,
                TransitionProgressInOut.class,
                TransitionProgressOutIn.class,
                TransitionProgressRadialCCW.class,
                TransitionProgressRadialCW.class,
                TransitionProgressVertical.class,
                TransitionRotoZoom.class,
                TransitionShrinkGrow.class,
                TransitionSlideInB.class,
                TransitionSlideInL.class,
                TransitionSlideInR.class,
                TransitionSlideInT.class,
                TransitionZoomFlipAngular.class,
                TransitionZoomFlipX.class,
                TransitionZoomFlipY.class,
                Button.class,
                LoadingBar.class,
                Menu.class,
                MenuItemFont.class,
                MenuItemImage.class,
                MenuItemToggle.class,
                MessageDialog.class,
                Scale9Sprite.class,
                ScrollView.class,
                Slider.class,
                TextField.class,
                Ui.class);
    }
}
