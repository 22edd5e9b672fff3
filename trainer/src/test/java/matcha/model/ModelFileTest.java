package matcha.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import matcha.support.TextFile;
import matcha.testing.Command;
import matcha.testing.HandMadeModel;
import matcha.testing.Shop;
import matcha.testing.SparseModel;
import matcha.text.Language;
import matcha.text.Pos;
import org.apache.lucene.codecs.CodecUtil;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelFileTest {
  @TempDir Path folder;

  private String failure(String name, byte[] bytes) throws IOException {
    String message =
        Command.run("suggest", Files.write(folder.resolve(name), bytes), "sofa").failed();
    assertThat(message).contains(name);
    return message;
  }

  @Test
  void eachFailureGivesItsTrueCause() throws IOException {
    byte[] sound = Files.readAllBytes(HandMadeModel.shop().write(folder.resolve("sound")));
    assertThat(failure("half", Arrays.copyOf(sound, sound.length / 2))).contains("cut short");
    assertThat(failure("archive", Arrays.copyOf(new byte[] {'P', 'K', 3, 4}, 100)))
        .contains("zip archive");
    assertThat(failure("empty", new byte[0])).contains("not a Matcha model");
    byte[] changed = sound.clone();
    changed[sound.length / 2] ^= 1;
    assertThat(failure("changed", changed)).contains("checksum");
    sound[CodecUtil.headerLength(ModelFormat.NAME) - 1] = ModelFormat.VERSION + 1;
    assertThat(failure("newer", sound)).contains("version " + (ModelFormat.VERSION + 1), "upgrade");
    sound[CodecUtil.headerLength(ModelFormat.NAME) - 1] = 1;
    assertThat(failure("older", sound)).contains("version 1", "train it again");
  }

  @Test
  void noDamageGoesUnnoticed() throws IOException {
    byte[] sound = Files.readAllBytes(HandMadeModel.japanese().write(folder.resolve("sound")));
    Random random = new Random(8);
    for (int i = 0; i < 1000; i++) {
      // The frame at either end is small, and matters most.
      int at =
          i % 3 == 0
              ? random.nextInt(sound.length)
              : i % 3 == 1 ? random.nextInt(100) : sound.length - 1 - random.nextInt(400);
      byte[] damaged = i % 4 == 0 ? Arrays.copyOf(sound, at) : sound.clone();
      if (i % 4 != 0) {
        damaged[at] ^= (byte) (1 + random.nextInt(255));
      }
      Path file = Files.write(folder.resolve("damaged"), damaged);
      assertThatThrownBy(() -> Model.open(file), "round %d, byte %d", i, at)
          .isInstanceOf(ModelException.class);
    }
  }

  @Test
  void anyWordComesBackWithItsOwnVector() throws IOException {
    List<String> words = List.of("new york", "new_york", "a\tb", "抹茶😀");
    HandMadeModel made = new HandMadeModel(Language.JAPANESE);
    words.forEach(word -> made.word(word, Pos.NOUN));
    try (Model model = Model.open(made.write(folder.resolve("m")))) {
      for (int i = 0; i < words.size(); i++) {
        assertThat(model.view().lemma(words.get(i))).isEqualTo(i);
        assertThat(model.view().record(i).vector(WordField.WINDOW).unit()[i])
            .isCloseTo(1, within(1e-6f));
      }
    }
    Command export =
        Command.run("export", folder.resolve("m"), "-o", folder.resolve("vectors.txt"));
    assertThat(export.err()).contains("1 words were left out");
  }

  @Test
  void aFileOverTwoGigabytesLoads() throws IOException {
    Path file =
        SparseModel.pad(
            HandMadeModel.shop().write(folder.resolve("small")),
            folder.resolve("big"),
            2_200_000_000L);
    assertThat(Command.run("suggest", file, "sofa").succeeded()).contains("couch");
  }

  /** Every later release must open this file as it is. Never remake it. */
  @Test
  void formatVersionThreeStillOpens() throws IOException {
    Path file = folder.resolve("v3.matcha");
    try (InputStream in = TextFile.bytes(Path.of("src/test/resources/format-3.matcha.xz"))) {
      Files.copy(in, file);
    }
    assertThat(Shop.substitutes(Command.run("suggest", file, "京都 お茶", "--json").json(), "お茶"))
        .startsWith("抹茶");
    assertThat(Shop.substitutes(Command.run("suggest", file, "ペットボトル お茶", "--json").json(), "お茶"))
        .startsWith("麦茶");
    try (InputStream in = TextFile.bytes(Path.of("src/test/resources/format-3-en.matcha.xz"))) {
      Files.copy(in, file, StandardCopyOption.REPLACE_EXISTING);
    }
    JsonNode bank =
        Command.run("suggest", file, "bank river near loan", "--json").json().at("/terms/0");
    assertThat(bank.get("context").toString()).isEqualTo("[\"river\"]");
    assertThat(bank.at("/substitutes/0/word").asText()).isEqualTo("shore");
  }
}
