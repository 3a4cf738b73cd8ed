package factories;

import static factories.PoolFactory.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.scene.Node;
import dev.copra.spi.CreationException;
import dev.copra.testing.TestGame;
import dev.copra.tests.compile.Scenario;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.util.List;

public class Check implements Scenario {
    static final class Coin extends Node implements Comparable<Coin> {
        @Override
        public int compareTo(Coin other) {
            return 0;
        }
    }

    @Override
    public void play(TestGame game) throws Exception {
        Coin coin = new Coin();
        Pool<Coin> pool = create(List.of(coin));
        assertThat(pool.items).containsExactly(coin);
        assertThat(createWithAll(coin, coin).items).containsExactly(coin, coin);
        assertThat(PoolFactory.<Coin, String>createWithLabel("spare").items).containsExactly("spare");
        show(game, pool);

        assertThat(LevelFactory.createWithNumber(7).source).isEqualTo("#7");
        assertThat(LevelFactory.createWithFiles("a", "b").source).isEqualTo("a+b");
        assertThat(LevelFactory.createFromText("map").source).isEqualTo("map");
        assertThatThrownBy(LevelFactory::createWithFiles).isExactlyInstanceOf(IOException.class);
        assertThatThrownBy(() -> LevelFactory.createFromText("")).isInstanceOf(CreationException.class);

        assertThat(CocosFactory.create().ready).isTrue();
        assertThat(new Splitter(8).split()).map(half -> half.size).containsExactly(4, 4);
        assertThat(Shop_PanelFactory.create(5)).isExactlyInstanceOf(Shop.Panel.class);
        assertThat(Hud_PanelFactory.create()).isExactlyInstanceOf(Hud.Panel.class);
        assertThat(Shop_PriceFactory.create(5).gold()).isEqualTo(5);
        assertThat(Modifier.isPublic(Shop_PanelFactory.class.getModifiers())).isTrue();
        assertThat(Modifier.isPublic(Hud_PanelFactory.class.getModifiers())).isFalse();
        show(game, Hud_PanelFactory.create());
    }
}
