package matcha.benchmark;

import java.util.Collection;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import matcha.vectors.Kernels;
import matcha.vectors.Matrix;
import matcha.vectors.ScalarKernels;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** The inner loops under JMH, beside scalar ones. */
@State(Scope.Thread)
public class KernelBenchmark {
  @Param({"true", "false"})
  public boolean fast;

  private final Matrix matrix = new Matrix(8, 256).randomize(0.01f, 1);
  private final Matrix targets = new Matrix(8, 256);
  private final int[] rows = matrix.offsets();
  private final float[] scores = new float[8];
  private Kernels kernels;

  @Setup
  public void choose() {
    kernels = fast ? Kernels.FAST : new ScalarKernels();
  }

  @Benchmark
  public void dot6() {
    kernels.dot6(matrix.data, rows[7], matrix.data, rows, 0, matrix.width, scores, 0);
  }

  @Benchmark
  public void mean() {
    kernels.mean(matrix.data, rows[7], matrix.data, rows, 6, matrix.width);
  }

  @Benchmark
  public void spread6() {
    kernels.spread6(targets.data, rows, 6, matrix.data, rows, 0, scores, 0, 1, matrix.width);
  }

  static void run(Figures figures) throws RunnerException {
    Collection<RunResult> results =
        new Runner(
                new OptionsBuilder()
                    .include(KernelBenchmark.class.getName())
                    .forks(1)
                    .warmupIterations(2)
                    .warmupTime(TimeValue.seconds(1))
                    .measurementIterations(2)
                    .measurementTime(TimeValue.seconds(1))
                    .timeUnit(TimeUnit.MICROSECONDS)
                    .verbosity(VerboseMode.SILENT)
                    .build())
            .run();
    results.stream()
        .collect(
            Collectors.groupingBy(
                result -> result.getPrimaryResult().getLabel(),
                TreeMap::new,
                Collectors.toMap(
                    result -> result.getParams().getParam("fast"),
                    result -> result.getPrimaryResult().getScore())))
        .forEach(
            (kernel, speed) ->
                figures.compare(
                    kernel, "M calls/s", speed.get("true"), "scalar loops", speed.get("false")));
  }
}
