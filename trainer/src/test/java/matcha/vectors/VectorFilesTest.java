package matcha.vectors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import matcha.support.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VectorFilesTest {
  @TempDir Path folder;

  private static byte[] written(WordVectors vectors, boolean binary) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    assertThat(VectorFiles.write(vectors, binary, out))
        .singleElement()
        .asString()
        .contains("cannot hold spaces");
    return out.toByteArray();
  }

  private static WordVectors sample() {
    return new WordVectors(List.of("New York", "a_b", "抹茶"), new Matrix(3, 9).randomize(4, 1));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void whatIsSavedCanBeLoaded(boolean binary) throws IOException {
    WordVectors loaded =
        VectorFiles.read(Files.write(folder.resolve("v"), written(sample(), binary)));
    assertThat(loaded.words()).containsExactly("New_York", "a_b", "抹茶");
    assertThat(loaded.vectors().data).containsExactly(sample().vectors().data, within(1e-5f));
  }

  @Test
  void aHeaderIsOptionalAndSavingHabitsChangeNothing() throws IOException {
    WordVectors loaded =
        VectorFiles.read(
            Files.writeString(
                folder.resolve("v"),
                "\uFEFFnew york 1 2.5 \r\n\r\nb\t-1e-1\t0\r\n".replace("new york", "a")));
    assertThat(loaded.words()).containsExactly("a", "b");
    assertThat(loaded.vectors().row(1)).containsExactly(-0.1f, 0);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2 2\na 1 2\nb 1",
        "2 2\na 1 2\nb 1 NaN",
        "2 2\na 1 2\nb 0,5 1",
        "2 2\na 1 2\nb 0.1 0.2 0.3"
      })
  void aWrongLineIsNamed(String text) {
    assertThatThrownBy(() -> VectorFiles.read(Files.writeString(folder.resolve("v"), text)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("line 3");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void damageGivesVectorsOrAClearError(boolean binary) throws IOException {
    byte[] sound = written(sample(), binary);
    Random random = new Random(5);
    int refused = 0;
    for (int i = 0; i < 1000; i++) {
      byte[] damaged =
          i % 2 == 0 ? Arrays.copyOf(sound, random.nextInt(sound.length - 12)) : sound.clone();
      if (i % 2 != 0) {
        damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
      }
      try {
        assertThat(VectorFiles.read(Files.write(folder.resolve("v"), damaged)).words())
            .as("round %d", i)
            .hasSize(3);
      } catch (InputException e) {
        refused++;
      }
    }
    assertThat(refused).isGreaterThanOrEqualTo(500);
  }
}
