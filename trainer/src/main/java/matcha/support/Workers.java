package matcha.support;

import com.google.common.base.Throwables;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Runs work on several threads and passes on the first failure. With one thread, work runs in
 * order.
 *
 * @param threads how many run at once
 */
public record Workers(int threads) {
  /** Work on a numbered item. */
  public interface Task {
    void run(int index) throws IOException;
  }

  /** As many as there are cores. */
  public static Workers allCores() {
    return new Workers(Runtime.getRuntime().availableProcessors());
  }

  /** Runs a task for each index below {@code count}. */
  public void forEach(int count, Task task) throws IOException {
    forEachWithState(count, () -> task);
  }

  /** The same, with a task of its own for each thread, which may keep scratch state. */
  public void forEachWithState(int count, Supplier<Task> tasks) throws IOException {
    AtomicInteger next = new AtomicInteger();
    AtomicReference<Throwable> failure = new AtomicReference<>();
    Runnable loop =
        () -> {
          try {
            Task task = tasks.get();
            for (int i = next.getAndIncrement();
                i < count && failure.get() == null;
                i = next.getAndIncrement()) {
              task.run(i);
            }
          } catch (Throwable e) {
            failure.compareAndSet(null, e);
          }
        };
    List<CompletableFuture<Void>> others = new ArrayList<>();
    for (int i = 1; i < Math.min(threads, count); i++) {
      others.add(
          CompletableFuture.runAsync(loop, work -> new Thread(work, "matcha-worker").start()));
    }
    loop.run();
    others.forEach(CompletableFuture::join);
    Throwable thrown = failure.get();
    if (thrown != null) {
      Throwables.throwIfInstanceOf(thrown, IOException.class);
      Throwables.throwIfUnchecked(thrown);
      throw new IllegalStateException(thrown);
    }
  }

  /** The result of a function for each index, in order. */
  public <T> List<T> map(int count, IntFunction<T> function) throws IOException {
    AtomicReferenceArray<T> results = new AtomicReferenceArray<>(count);
    forEach(count, i -> results.set(i, function.apply(i)));
    return IntStream.range(0, count).mapToObj(results::get).toList();
  }
}
