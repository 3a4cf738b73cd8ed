package dev.copra.tests.endurance;

import dev.copra.app.ApplicationDelegate;
import dev.copra.app.Director;
import dev.copra.event.EventCustom;
import dev.copra.render.internal.Renderer;
import dev.copra.scene.Scene;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One game under a {@link Monkey}, measured twelve times. What it holds depends on where it is, so a leak is when
 * the least of the last quarter lies above the most of the first half.
 */
final class Soak {
    private static final int SAMPLES = 12;

    /** From here on a run takes minutes, and shows its progress. */
    private static final int LONG_RUN = 50_000;

    /** Enough for what the renderer keeps a while to be freed. */
    private static final int FRAMES_OF_REST = 65;

    private final List<Map<Gauge, Long>> samples = new ArrayList<>();
    private final Set<Scene> scenesAlive = Collections.newSetFromMap(new WeakHashMap<>());
    int sceneChanges;
    int backgroundTrips;
    int glObjectsLeft;
    String largestClasses;

    Soak(ApplicationDelegate game, int frames, long seed) {
        SoakHost host = new SoakHost(game, seed);
        try (host) {
            Director director = host.director;
            director.getEventDispatcher().addCustomEventListener(Director.EVENT_AFTER_SET_NEXT_SCENE, event -> {
                sceneChanges++;
                scenesAlive.add(director.getRunningScene());
            });
            director.getEventDispatcher()
                    .addCustomEventListener(EventCustom.COME_TO_BACKGROUND, event -> backgroundTrips++);
            Monkey monkey = new Monkey(host, seed);
            monkey.seeEveryPage();
            for (int sample = 1; sample <= SAMPLES; sample++) {
                long until = director.getTotalFrames() + (frames + SAMPLES - 1) / SAMPLES;
                while (director.getTotalFrames() < until) {
                    monkey.act();
                    host.step(1);
                }
                monkey.letGo();
                samples.add(measureAtRest(host));
                if (frames >= LONG_RUN) {
                    System.out.println("frame " + director.getTotalFrames() + ": " + samples.get(sample - 1));
                }
            }
            largestClasses = leaks().contains(Gauge.HEAP_KIB) ? Vitals.largestClasses() : "";
        }
        glObjectsLeft = host.glObjects.count();
    }

    List<Gauge> leaks() {
        return Stream.of(Gauge.values())
                .filter(gauge -> rise(gauge) > gauge.allowance)
                .toList();
    }

    @Override
    public String toString() {
        return sceneChanges + " scene changes, " + backgroundTrips + " trips to the background\n"
                + Stream.of(Gauge.values()).map(this::row).collect(Collectors.joining("\n"));
    }

    private Map<Gauge, Long> measureAtRest(SoakHost host) {
        host.step(1);
        host.director.pushScene(new Scene());
        host.step(FRAMES_OF_REST);
        Map<Gauge, Long> sample =
                Vitals.measure(host.director.getService(Renderer.class).textureBytes());
        sample.put(Gauge.GL_OBJECTS, (long) host.glObjects.count());
        sample.put(Gauge.SCENES, (long) scenesAlive.size());
        host.director.popScene();
        host.step(1);
        sceneChanges -= 2;
        return sample;
    }

    private long rise(Gauge gauge) {
        return between(gauge, SAMPLES * 3 / 4, SAMPLES).getMin()
                - between(gauge, 0, SAMPLES / 2).getMax();
    }

    private LongSummaryStatistics between(Gauge gauge, int from, int to) {
        return samples.subList(from, to).stream()
                .mapToLong(sample -> sample.get(gauge))
                .summaryStatistics();
    }

    private String row(Gauge gauge) {
        return "%-19s".formatted(gauge)
                + samples.stream()
                        .map(sample -> "%8d".formatted(sample.get(gauge)))
                        .collect(Collectors.joining());
    }
}
