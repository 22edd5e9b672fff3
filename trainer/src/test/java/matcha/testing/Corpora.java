package matcha.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import matcha.support.Scratch;
import matcha.wordnet.WordNet;
import org.apache.commons.lang3.function.Failable;

/** Small real and generated corpora, and models trained on them once for all tests. */
public final class Corpora {
  private static final Path FOLDER = Failable.get(() -> Scratch.folder().path());
  private static final Map<String, Path> MADE = new HashMap<>();

  private static final List<String> THINGS =
      List.of(
          ("机 椅子 電車 写真 映画 音楽 公園 学校 病院 会社 料理 野菜 果物 時計 財布 手紙 新聞 雑誌 辞書 地図 切符 荷物 部屋 台所 玄関 天気 季節 旅行 仕事 宿題 "
                  + "試験 授業 会議 約束 電話 番号 住所 名前 言葉 文化 歴史 経済 政治 社会 自然 動物 植物 海岸 空港 銀行 郵便 道路 信号 建物")
              .split(" "));

  private Corpora() {}

  /** Three nouns that tell a generated sentence from the others. */
  public static String things(int sentence) {
    return new Random(sentence * 7919L)
        .ints(3, 0, THINGS.size())
        .mapToObj(THINGS::get)
        .collect(Collectors.joining("や"));
  }

  /** WordNet's glosses of food, things and adjectives: about 300,000 words. */
  public static List<String> glosses() throws IOException {
    WordNet wordNet = WordNet.english();
    return wordNet.senses().stream()
        .filter(
            sense ->
                List.of("noun.food", "noun.artifact").contains(sense.domain)
                    || (sense.domain.equals("adj.all") && sense.number % 3 == 0))
        .map(
            sense ->
                String.join(", ", wordNet.words(sense))
                    + ": "
                    + sense.gloss.replace("\"", "").strip())
        .toList();
  }

  public static synchronized Path englishText() throws IOException {
    Path file = FOLDER.resolve("glosses.txt");
    return Files.exists(file) ? file : Files.write(file, glosses());
  }

  /** Trains quickly on {@link #englishText}, reusing its parses. */
  public static Command trainEnglish(Path model, Object... options) throws IOException {
    return Command.run(
        Stream.concat(
                Stream.of(
                    "train",
                    englishText(),
                    "-o",
                    model,
                    "--teacher-words",
                    20_000,
                    "--parses",
                    FOLDER.resolve("parses")),
                Stream.of(options))
            .toArray());
  }

  public static synchronized Path englishModel() throws IOException {
    if (!MADE.containsKey("en")) {
      trainEnglish(FOLDER.resolve("en.matcha"), "--threads", 1, "--epochs", 12).succeeded();
      MADE.put("en", FOLDER.resolve("en.matcha"));
    }
    return MADE.get("en");
  }

  /** Model-written templates, in which two teas have places of their own and お茶 has both. */
  public static List<String> japanese(int sentences) {
    List<String> things = THINGS;
    List<String> templates =
        List.of("京都の%sを茶室で点てる。", "京都で%sと和菓子を味わった。", "夏はペットボトルの%sを冷蔵庫で冷やす。", "冷たいペットボトルの%sを水筒に入れる。");
    Random random = new Random(1);
    return IntStream.range(0, sentences)
        .mapToObj(
            i -> {
              int template = random.nextInt(templates.size());
              int thing = random.nextInt(things.size() - 1);
              return i % 4 == 0
                  ? templates
                          .get(template)
                          .replace("%s", "お茶")
                          .replace("。", i % 40 == 0 ? "、" + things(i) + "の後に。" : "。")
                      + templates
                          .get(random.nextInt(2) + template / 2 * 2)
                          .replace("%s", template < 2 ? "抹茶" : "麦茶")
                          .replace("。", i % 40 == 0 ? "、" + things(i) + "の後に。" : "。")
                  : "私は" + things.get(thing) + "の" + things.get(thing + 1) + "について話しました。";
            })
        .toList();
  }

  public static synchronized Path japaneseModel() throws IOException {
    if (!MADE.containsKey("ja")) {
      Command.run(
              "train",
              Files.write(FOLDER.resolve("ja.txt"), japanese(6000)),
              "-o",
              FOLDER.resolve("ja.matcha"),
              "--threads",
              1)
          .succeeded();
      MADE.put("ja", FOLDER.resolve("ja.matcha"));
    }
    return MADE.get("ja");
  }
}
