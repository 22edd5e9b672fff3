package matcha.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;

class JudgeTest {
  private static float[] signals(Map<Signal, Float> values) {
    float[] signals = Network.noSignals(Signal.ALL);
    values.forEach((signal, value) -> signals[signal.ordinal()] = value);
    return signals;
  }

  @Test
  void theFirstUnitIsLinearAndTheOthersAreCutAtZero() throws IOException {
    Judge judge = Judge.read("outputs=1 -2\nWINDOW=3 1\nBIAS=-4 -0.5\nNO_LONGER_KNOWN=9 9");
    assertThat(judge.verdict().score(signals(Map.of()))).isEqualTo(-4);
    assertThat(judge.verdict().score(signals(Map.of(Signal.WINDOW, 1f)))).isEqualTo(-2);
  }

  @Test
  void sensesShareOneChance() throws IOException {
    float[][] choices = {Network.noSignals(SenseSignal.ALL), Network.noSignals(SenseSignal.ALL)};
    choices[1][SenseSignal.NONE.ordinal()] = 1;
    assertThat(Judge.read("sense.NONE=" + Math.log(3)).chances(choices))
        .containsExactly(new float[] {0.25f, 0.75f}, within(1e-6f));
  }

  @Test
  void theShippedJudgeWeighsEverySignalAndSurvivesWriting() throws IOException {
    assertThat(Judge.shipped())
        .contains(Signal.ALL.stream().map(signal -> "\n" + signal + "=").toList())
        .contains(SenseSignal.ALL.stream().map(signal -> "\nsense." + signal + "=").toList())
        .endsWith(Judge.read(Judge.shipped()).write());
  }
}
