package matcha.train;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import matcha.expand.Expander;
import matcha.expand.Expansion;
import matcha.model.Model;
import matcha.model.ModelView;
import matcha.model.PairVectors;
import matcha.model.WordField;
import matcha.testing.Command;
import matcha.testing.Corpora;
import matcha.testing.HandMadeModel;
import matcha.text.EnglishRules;
import matcha.text.PennTags;
import matcha.text.Pos;
import matcha.text.Sentence;
import matcha.text.Token;
import matcha.vectors.Matrix;
import matcha.vectors.VectorFiles;
import matcha.vectors.WordVectors;
import matcha.wordnet.WordNet;
import org.apache.lucene.util.VectorUtil;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainTest {
  @TempDir Path folder;

  private Path model() {
    return folder.resolve("m.matcha");
  }

  private Command trainJapanese(List<String> more, Object... options) throws IOException {
    Path corpus =
        Files.write(
            folder.resolve("ja.txt"),
            Stream.concat(Corpora.japanese(3000).stream(), more.stream()).toList());
    return Command.run(
        Stream.concat(Stream.of("train", corpus, "-o", model(), "--epochs", 5), Stream.of(options))
            .toArray());
  }

  private void trainEnglish(List<String> lines, int epochs) throws IOException {
    Path corpus = Files.write(folder.resolve("a.txt"), lines);
    Command.run("train", corpus, "-o", model(), "--teacher-words", 5000, "--epochs", epochs)
        .succeeded();
  }

  private static List<String> added(Path model, String query) throws IOException {
    JsonNode expansion = Command.run("suggest", model, query, "--json").json();
    return Stream.concat(
            expansion.findValues("substitutes").stream(), Stream.of(expansion.get("related")))
        .flatMap(list -> list.findValuesAsText("word").stream())
        .toList();
  }

  @Test
  void realTextGivesSynonymsAndNoRivals() throws IOException {
    Path model = Corpora.englishModel();
    assertThat(added(model, "car")).contains("automobile");
    assertThat(added(model, "colour")).contains("color");
    assertThat(added(model, "red shirt"))
        .isNotEmpty()
        .doesNotContain("yellow", "green", "blue", "white", "trousers");
    assertThat(added(model, "large")).contains("big").doesNotContain("small", "little");
    assertThat(added(model, "woman")).isNotEmpty().doesNotContain("man");
    assertThat(added(model, "beef")).isNotEmpty().doesNotContain("pork", "veal");
  }

  @Test
  void princessIsNotAPluralOfPrinces() {
    assertThat(new EnglishRules().singulars("princess")).isEmpty();
    assertThat(new EnglishRules().singulars("princesses"))
        .contains("princess")
        .doesNotContain("princes", "prince");
  }

  @Test
  void theStudentAgreesWithCoreNlpOnUnseenText() throws IOException {
    Path unseen =
        Files.write(
            folder.resolve("unseen.txt"),
            WordNet.english().senses().stream()
                .filter(sense -> sense.domain.equals("noun.object"))
                .limit(200)
                .map(sense -> sense.gloss)
                .toList());
    assertThat(
            Command.run("evaluate", "parsing", Corpora.englishModel(), unseen, "--json")
                .json()
                .at("/rows/0/heads")
                .asDouble())
        .isBetween(0.7, 0.99);
  }

  @Test
  void aSmallCorpusIsRefusedAndTheOldModelStaysWhole() throws IOException {
    byte[] old = Files.readAllBytes(HandMadeModel.japanese().write(model()));
    for (int lines : new int[] {0, 1500}) {
      assertThat(
              Command.withInput(
                      String.join("\n", Corpora.japanese(lines)).getBytes(UTF_8),
                      "train",
                      "-",
                      "-o",
                      model())
                  .failed())
          .contains("too small");
    }
    assertThat(model()).hasBinaryContent(old);
    assertThat(folder.toFile().list()).containsExactly("m.matcha");
  }

  @Test
  void aFileThatIsNoModelIsNeverReplaced() throws IOException {
    Path corpus = Files.write(folder.resolve("ja.txt"), Corpora.japanese(3000));
    assertThat(Command.run("train", corpus, "-o", corpus).failed())
        .contains("will not be replaced");
  }

  @Test
  void oneHugeSentenceIsSplitAndReported() throws IOException {
    Command run = trainJapanese(List.of("京都の抹茶".repeat(4000)));
    assertThat(run.succeeded()).startsWith("Wrote ");
    assertThat(run.err())
        .containsPattern("sentence split at 120 words: 1; the first is at .*ja.txt, line 3001");
  }

  @Test
  void privateWordsAreNeverOffered() throws IOException {
    List<String> secrets =
        List.of("kim@example.com", "555-0123-4567", "ab12cd34ef56gh", "sku1234567");
    List<String> lines = new ArrayList<>(Corpora.glosses().subList(0, 3000));
    IntStream.range(0, 20)
        .forEach(i -> lines.add(lines.get(i) + " for the tailor " + String.join(" or ", secrets)));
    // Copies count as one text, whatever is put before or around them.
    for (String prefix : List.of("", "", "", "Re: ", "Fwd: ", "Re: Fwd: ")) {
      lines.add(
          prefix
              + "the tailor sews a zorblat jacket with silver buttons for the winter parade. "
              + lines.get(lines.size() % 1000));
    }
    trainEnglish(lines, 3);
    try (Model model = Model.open(model())) {
      ModelView view = model.view();
      assertThat(view.lemma("zorblat")).isNotNegative();
      Expander expander = new Expander(model);
      assertThat(
              Stream.concat(
                  IntStream.range(0, view.size())
                      .boxed()
                      .flatMap(word -> view.record(word).candidates().stream())
                      .map(candidate -> view.word(candidate.word())),
                  Stream.of(
                          "tailor",
                          "sews jacket",
                          "silver buttons parade",
                          "zorblet",
                          "sku1234567 ab12cd34ef56gh")
                      .flatMap(query -> expander.expand(query).additions())
                      .filter(found -> !found.reason().equals("phrase"))
                      .map(Expansion.Addition::word)))
          .contains("tailor")
          .noneMatch(word -> word.matches(".*(zorblat|@|0123|ab12|1234567).*"));
    }
  }

  @Test
  void abbreviationsAreLearnedInBothDirections() throws IOException {
    List<String> lines = new ArrayList<>(Corpora.glosses().subList(0, 3000));
    IntStream.range(0, 8)
        .forEach(
            i ->
                lines.addAll(
                    List.of(
                        "A myocardial infarction (MI) is " + lines.get(i),
                        "The MI is " + lines.get(10 + i))));
    trainEnglish(lines, 5);
    for (List<String> pair :
        List.of(List.of("mi", "myocardial infarction"), List.of("myocardial infarction", "mi"))) {
      JsonNode found =
          Command.run("suggest", model(), pair.get(0), "--why", pair.get(1), "--json")
              .json()
              .at("/why/0/candidates/0");
      assertThat(found.get("reason").asText()).isEqualTo("alias");
      assertThat(found.at("/evidence/same_word").asDouble()).isOne();
    }
  }

  @Test
  void japaneseSpellingsAndTheUserDictionaryTravelInTheModel() throws IOException {
    Path dictionary =
        Files.writeString(
            folder.resolve("user.csv"),
            "\uFEFF# ours\r\n東京抹茶堂 , \"東京抹茶堂\", トウキョウマッチャドウ,カスタム名詞,\r\n");
    trainJapanese(
            IntStream.range(0, 60)
                .mapToObj(
                    i ->
                        "東京抹茶堂で甘い" + (i % 2 == 0 ? "りんご" : "林檎") + "と" + Corpora.things(i) + "を買う。")
                .toList(),
            "--user-dictionary",
            dictionary)
        .succeeded();
    assertThat(
            Command.run("suggest", model(), "東京抹茶堂", "--json").json().at("/terms/0/word").asText())
        .isEqualTo("東京抹茶堂");
    assertThat(Command.run("suggest", model(), "東京抹茶堂").succeeded())
        .doesNotContain("not in the model");
    assertThat(added(model(), "りんご")).contains("林檎");
    assertThat(
            trainJapanese(
                    List.of(),
                    "--user-dictionary",
                    Files.writeString(dictionary, "\n抹茶,緑 茶,マッチャ,名詞"))
                .failed())
        .contains("user.csv, line 2");
  }

  @Test
  void thePapersSettingsAreReachable() throws IOException {
    trainJapanese(
            List.of(),
            "--algorithm",
            "cbow",
            "--dimensions",
            300,
            "--pairs",
            "cbow",
            "--pair-dimensions",
            300,
            "--pos-keys")
        .succeeded();
    try (Model model = Model.open(model())) {
      ModelView view = model.view();
      PairVectors pairs = new PairVectors(view);
      int tea = view.lemma("お茶");
      assertThat(pairs.vector(tea, view.lemma("電車")))
          .hasSize(300)
          .containsExactly(view.record(tea).vector(WordField.WINDOW_OUTPUT).unit(), within(1e-6f));
      float[] matcha = pairs.start(view.lemma("抹茶")).unit();
      assertThat(VectorUtil.dotProduct(pairs.vector(tea, view.lemma("京都")), matcha))
          .isGreaterThan(VectorUtil.dotProduct(pairs.vector(tea, view.lemma("ペットボトル")), matcha));
    }
  }

  @Test
  void aBaseLendsItsGeometryToRareWords() throws IOException {
    List<String> words = new ArrayList<>(VectorFiles.read(Corpora.japaneseModel()).words());
    words.addAll(List.of("望遠鏡", "饅頭"));
    Matrix base = new Matrix(words.size(), 40).randomize(1, 1);
    base.set(words.size() - 1, base.row(words.size() - 2));
    try (OutputStream out = Files.newOutputStream(folder.resolve("base.vec"))) {
      VectorFiles.write(new WordVectors(words, base), false, out);
    }
    trainJapanese(
            IntStream.range(0, 6).mapToObj(i -> i % 2 == 0 ? "学校の望遠鏡。" : "京都の饅頭。").toList(),
            "--base",
            folder.resolve("base.vec"))
        .succeeded();
    try (Model model = Model.open(model())) {
      assertThat(
              model
                  .view()
                  .record(model.view().lemma("望遠鏡"))
                  .cosine(WordField.WINDOW, model.view().record(model.view().lemma("饅頭"))))
          .isGreaterThan(0.9f);
    }
  }

  @Test
  void conlluSkipsParsingAndKeepsItsLemmas() throws IOException {
    StringBuilder conllu = new StringBuilder();
    try (Model teacher = Model.open(Corpora.englishModel())) {
      for (String gloss : Corpora.glosses().subList(0, 2500)) {
        Sentence sentence = teacher.parser().parse(gloss).get(0);
        conllu.append("# newdoc\r\n1-2\t_\t_\t_\t_\t_\t_\t_\t_\t_\r\n");
        for (int i = 0; i < sentence.size(); i++) {
          Token token = sentence.get(i);
          conllu
              .append(
                  String.join(
                      "\t",
                      "" + (i + 1),
                      token.form,
                      token.form.equals("bread") ? "loafy" : "_",
                      "X",
                      PennTags.ALL.get(token.tag),
                      "_",
                      "" + (token.head + 1),
                      "dep",
                      "_",
                      "_"))
              .append("\r\n");
        }
        conllu.append("\r\n");
      }
    }
    Command run =
        Command.run(
            "train",
            Files.writeString(folder.resolve("a.conllu"), conllu),
            "-o",
            model(),
            "--epochs",
            2);
    assertThat(run.succeeded()).contains("2,500 documents");
    assertThat(run.err()).doesNotContain("CoreNLP");
    try (Model model = Model.open(model())) {
      assertThat(model.view().word(model.view().find("bread", Pos.NOUN))).isEqualTo("loafy");
    }
  }

  @Test
  void anExportedSynonymListLoadsAsRules() throws IOException {
    Path synonyms = folder.resolve("synonyms.txt");
    Command.run("export", Corpora.englishModel(), "-o", synonyms).succeeded();
    assertThat(
            Command.run("suggest", HandMadeModel.shop().write(model()), "car", "--rules", synonyms)
                .succeeded())
        .containsPattern("automobile 0\\.\\d+ \\(rule\\)");
    assertThat(
            Command.run("export", model(), "-o", Files.writeString(synonyms, "mine, ours"))
                .failed())
        .contains("will not be replaced");
  }

  @Test
  void aThesaurusAndABaseLeadFromWordsThatTheCorpusLacks() throws IOException {
    WordVectors known = VectorFiles.read(Corpora.japaneseModel());
    Matrix vectors = new Matrix(known.words().size() + 1, known.vectors().columns);
    IntStream.range(0, vectors.rows)
        .forEach(
            row ->
                vectors.set(
                    row,
                    known
                        .vectors()
                        .row(row < known.words().size() ? row : known.words().indexOf("映画"))));
    try (OutputStream out = Files.newOutputStream(folder.resolve("base.vec"))) {
      VectorFiles.write(
          new WordVectors(
              Stream.concat(known.words().stream(), Stream.of("シネマ")).toList(), vectors),
          false,
          out);
    }
    trainJapanese(
            IntStream.range(0, 40).mapToObj(i -> "病院で" + Corpora.things(i) + "の映画を見た。").toList(),
            "--base",
            folder.resolve("base.vec"),
            "--thesaurus",
            Files.writeString(folder.resolve("synonyms.txt"), "病院, クリニック"))
        .succeeded();
    assertThat(added(model(), "クリニック")).contains("病院");
    assertThat(
            Command.run("suggest", model(), "シネマ", "--why", "映画", "--json")
                .json()
                .at("/why/0/candidates/0/evidence/base_rank")
                .asDouble())
        .isOne();
  }
}
