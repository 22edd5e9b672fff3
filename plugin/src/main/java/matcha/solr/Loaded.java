package matcha.solr;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A model or a set of rules, as one core has loaded it. Cores share what they load from the same
 * bytes, and a core that cannot load a file goes on with what another holds from that place.
 *
 * @param <T> what the file holds
 */
final class Loaded<T> {
  /** What the open cores hold, the newest last. */
  private static final List<Loaded<?>> HELD = new ArrayList<>();

  /** What to serve, or null if nothing could be loaded. */
  final @Nullable T value;

  /** Why the file is not what is served, or empty. */
  final String error;

  private final Object place;
  private final Object version;

  /** Tells one state of a file from another, without reading it all if that is slow. */
  interface Source<T> {
    Object version() throws IOException;

    T read() throws IOException;
  }

  private Loaded(Object place, Object version, @Nullable T value, String error) {
    this.place = place;
    this.version = version;
    this.value = value;
    this.error = error;
  }

  /** Loads a file. Whatever is wrong with it ends up in {@link #error}. */
  static <T> Loaded<T> from(Object place, Class<T> type, Source<T> source) {
    synchronized (HELD) {
      Loaded<T> loaded;
      try {
        Object version = source.version();
        Loaded<?> twin = newest(type, other -> other.version.equals(version));
        loaded =
            new Loaded<>(place, version, twin == null ? source.read() : type.cast(twin.value), "");
      } catch (IOException | RuntimeException e) {
        Loaded<?> old = newest(type, other -> other.place.equals(place));
        String error = Objects.toString(e.getMessage(), e.toString());
        loaded =
            old == null
                ? new Loaded<>(place, "", null, error)
                : new Loaded<>(place, old.version, type.cast(old.value), error);
      }
      HELD.add(loaded);
      return loaded;
    }
  }

  private static @Nullable Loaded<?> newest(Class<?> type, Predicate<Loaded<?>> wanted) {
    return HELD.stream()
        .filter(other -> type.isInstance(other.value) && wanted.test(other))
        .reduce((first, last) -> last)
        .orElse(null);
  }

  /** Lets go, and closes the value if no other core holds it. */
  void close() throws IOException {
    synchronized (HELD) {
      if (HELD.remove(this)
          && value instanceof Closeable open
          && newest(open.getClass(), other -> open.equals(other.value)) == null) {
        open.close();
      }
    }
  }
}
