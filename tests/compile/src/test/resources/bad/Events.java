package game;

import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnEvent;
import dev.copra.app.Director;
import dev.copra.event.EventCustom;
import dev.copra.scene.Node;
import java.util.List;

@GameNode
class Events<T> extends Node {
    record Scored(int points) {}

    @OnEvent
    // error: [copra:event-missing] nothing() does not say what to hear. Add a parameter of the event's type, which must not be a @Service, or give a name: @OnEvent("name").
    void nothing() {}

    @OnEvent
    // error: [copra:event-missing] onlyServices(Director) does not say what to hear. Add a parameter of the event's type, which must not be a @Service, or give a name: @OnEvent("name").
    void onlyServices(Director director) {}

    @OnEvent
    // error: [copra:event-twice] @OnEvent hears one type, but neither 'scored' nor 'reason' is a @Service. Remove one, or annotate its type with @Service.
    void two(Scored scored, String reason) {}

    @OnEvent
    // error: [copra:event-type] Events are told apart by their class, so @OnEvent cannot hear int. Post a record that holds it, and take that.
    void primitive(int points) {}

    @OnEvent
    // error: [copra:event-type] Events are told apart by their class, so @OnEvent cannot hear T. Post a record that holds it, and take that.
    void variable(T event) {}

    @OnEvent
    // error: [copra:event-type] Events are told apart by their class, so @OnEvent cannot hear List<Events.Scored>. Write ? for its type arguments, or post a class without any.
    void generic(List<Scored> scores) {}

    @OnEvent
    // error: [copra:event-needs-name] Custom events are heard by name. Give it: @OnEvent("name").
    void custom(EventCustom event) {}
}
