package made;

public final class Res {
    public static final String TITLE = "Late";
    public static final float SECONDS = 0.5f;

    private Res() {}
}
