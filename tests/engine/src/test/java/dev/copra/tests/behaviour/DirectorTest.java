package dev.copra.tests.behaviour;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.action.MoveBy;
import dev.copra.annotations.ResolutionPolicy;
import dev.copra.app.Application;
import dev.copra.app.Director;
import dev.copra.event.EventListenerTouchOneByOne;
import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.platform.MouseButton;
import dev.copra.render.GLView;
import dev.copra.scene.Node;
import dev.copra.testing.internal.GameDriver;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class DirectorTest extends OnEmptyScene {
    @Test
    void frameAnnouncesItsStagesInOrder() {
        for (String name : List.of(
                Director.EVENT_AFTER_DRAW,
                Director.EVENT_AFTER_SET_NEXT_SCENE,
                Director.EVENT_BEFORE_SET_NEXT_SCENE,
                Director.EVENT_BEFORE_DRAW,
                Director.EVENT_AFTER_UPDATE,
                Director.EVENT_BEFORE_UPDATE)) {
            director.getEventDispatcher().addCustomEventListener(name, event -> journal.note(name));
        }
        noteFrames();
        game.show(new ProbeScene("next"));
        journal.expect(
                "director_before_update",
                "0.0",
                "director_after_update",
                "director_before_draw",
                "director_before_set_next_scene",
                "next enter",
                "director_after_set_next_scene",
                "director_after_draw");
    }

    @Test
    void pauseStopsTimeButNotInputOrChangesOfScene() {
        noteFrames();
        add(new Button("button", 0, 0));
        director.pause();
        step(5);
        game.tap(50, 50);
        director.pushScene(new ProbeScene("menu"));
        step(1);
        director.popScene();
        step(1);
        director.resume();
        step(2);
        journal.expect("button tapped", "menu enter", "menu exit", "menu cleanup", "0.0", "1.0");
    }

    @Test
    void stoppedAnimationRunsOnlyPostedTasksAndStartsAgainWithNoJump() {
        noteFrames();
        director.stopAnimation();
        director.runOnGameThread(journal.noting("posted"));
        game.step(5, 10);
        director.startAnimation();
        step(2);
        journal.expect("posted", "0.0", "1.0");
    }

    @Test
    void foregroundResumesOnlyWhatTheBackgroundStopped() {
        noteFrames();
        director.stopAnimation();
        game.background();
        game.foreground();
        step(2);
        journal.expect();
    }

    @Test
    void tenMinutesInTheBackgroundCountForNoTime() {
        Node node = add();
        node.runAction(new MoveBy(2, 128, 0));
        step(65);
        noteFrames();
        game.background();
        game.step(1, 600);
        game.foreground();
        step(2);
        journal.expect("0.0", "1.0");
        assertNear(node.getPosition(), 65, 0);
    }

    @Test
    void timeScaleReachesActionsUpdatesAndTimersButNotTheDirectorsClock() {
        Node node = add();
        node.runAction(new MoveBy(1, 64, 0));
        node.schedule(dt -> journal.note("timer"), 4 * FRAME, "timer");
        step(1);
        noteFrames();
        director.getScheduler().setTimeScale(2);
        step(2);
        journal.expect("2.0", "2.0", "timer");
        assertNear(node.getPosition(), 4, 0);
        assertThat(director.getDeltaTime()).isEqualTo(FRAME);
    }

    @Test
    void intervalOfOneGivesATickASecond() {
        assertThat(director.getAnimationInterval()).isEqualTo(1.0 / 60);
        noteFrames();
        Application.getInstance().setAnimationInterval(1);
        game.advance(3);
        journal.expect("0.0", "64.0", "64.0");
    }

    @Test
    void leavingTheWindowAndComingBackAreAnnouncedInTurn() {
        director.getEventDispatcher()
                .addCustomEventListener(GLView.EVENT_WINDOW_UNFOCUSED, event -> journal.note("left"));
        director.getEventDispatcher()
                .addCustomEventListener(GLView.EVENT_WINDOW_FOCUSED, event -> journal.note("back"));

        game.gainFocus();
        game.background();
        game.foreground();
        journal.expect();

        game.loseFocus();
        game.loseFocus();
        game.gainFocus();
        journal.expect("left", "back");
    }

    @Test
    void frameOfNoSizeIsNeverShownToTheGame() {
        GLView view = director.getOpenGLView();
        Rect viewport = view.getViewPortRect();
        director.getEventDispatcher().addCustomEventListener(GLView.EVENT_WINDOW_RESIZED, journal::note);

        GameDriver.current().call(hosted -> hosted.resize(0, 0, 0, 0));
        step(1);

        journal.expect();
        assertThat(view.getViewPortRect()).isEqualTo(viewport);
        assertThat(view.getScaleX()).isEqualTo(1);
        assertThat(director.getVisibleSize()).isEqualTo(new Size(480, 320));
    }

    @Test
    void clicksMapThroughTheLetterboxOfAResizedHiDpiWindow() {
        GLView view = director.getOpenGLView();
        view.setDesignResolutionSize(960, 640, ResolutionPolicy.SHOW_ALL);
        game.resize(1280, 720, 2);
        List<Vec2> touches = new ArrayList<>();
        EventListenerTouchOneByOne listener = new EventListenerTouchOneByOne();
        listener.setOnTouchBegan((touch, event) -> touches.add(touch.getLocation()));
        scene.addEventListener(listener);

        click(640, 360);
        click(100, 720);
        click(50, 360);

        assertThat(view.getViewPortRect()).isEqualTo(new Rect(100, 0, 1080, 720));
        assertThat(view.getRetinaFactor()).isEqualTo(2);
        assertThat(touches).hasSize(2);
        assertNear(touches.get(0), 480, 320);
        assertNear(touches.get(1), 0, 0);
    }

    /** Notes each update's dt, in frames. */
    private void noteFrames() {
        scene.scheduleUpdate(dt -> journal.note(dt * 64));
    }

    /** Clicks as a host reports it, in frame units from the top left. */
    private static void click(float x, float y) {
        GameDriver.current().send(input -> {
            input.mouseMoved(x, y);
            input.mouseButton(MouseButton.LEFT, true);
            input.mouseButton(MouseButton.LEFT, false);
        });
    }
}
