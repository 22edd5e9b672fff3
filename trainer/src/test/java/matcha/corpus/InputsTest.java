package matcha.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import matcha.support.InputException;
import matcha.support.TextFile;
import org.apache.commons.compress.archivers.examples.Archiver;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class InputsTest {
  private static final List<String> DOCUMENTS =
      List.of("Sofa\nSoft, red; café & more", "Lamp\n1 < 2");

  @TempDir Path folder;
  private final List<String> skipped = new ArrayList<>();

  private final Map<String, Boolean> fields = new TreeMap<>();

  private List<String> read(Inputs inputs, Path file) throws IOException {
    List<String> documents = new ArrayList<>();
    for (Corpus.Part part : inputs.open(List.of(file.toString())).parts()) {
      part.read(
          new DocumentSink() {
            @Override
            public void accept(String text, Place place) {
              documents.add(text);
            }

            @Override
            public void skip(Place place, String reason) {
              skipped.add(place + ": " + reason);
            }

            @Override
            public void field(String name, boolean read) {
              fields.put(name, read);
            }
          });
    }
    return documents;
  }

  private List<String> read(String name, String content) throws IOException {
    return read(Inputs.DEFAULT, Files.writeString(folder.resolve(name), content));
  }

  static Stream<Arguments> sameDocuments() {
    String first = "{\"title\":\"Sofa\",\"text\":\"Soft, red; café & more\"}";
    String second = "{\"id\":2,\"text\":[\"1 < 2\"],\"title\":\"Lamp\",\"more\":{\"a\":null}}";
    return Stream.of(
        Arguments.of("a.txt", "Sofa\nSoft, red; café & more\n\n \nLamp\n1 < 2\n"),
        Arguments.of("a.jsonl", first + "\n\n" + second),
        Arguments.of("noending", first + "\n" + second),
        Arguments.of("a.json", "[" + first + ",\n" + second + "]"),
        Arguments.of(
            "a.json",
            "{\"responseHeader\":{},\"response\":{\"numFound\":2,\"docs\":["
                + first
                + ","
                + second
                + "]}}"),
        Arguments.of("a.json", "{\"response\":{\"docs\":[" + first + "," + second + "]}}"),
        Arguments.of(
            "a.jsonl",
            "{\"text\":\"<h1>Sofa</h1><p>Soft, <b>red</b>; caf&eacute; &amp; more</p>\"}" + second),
        Arguments.of(
            "a.csv", "id,title,text\n1,Sofa,\"Soft, red; café & more\"\n,,\n\n2,Lamp,1 < 2\n"),
        Arguments.of(
            "a.CSV", "Export\n\n Text ;\"TITLE\";\n\"Soft, red; café & more\";Sofa;\n1 < 2;Lamp\n"),
        Arguments.of(
            "a.csv",
            "Exported on Jan 2, 2027\nsku,title,text,price\nA-1,Sofa,\"Soft, red; café & more\",3.50\nA-2,Lamp,1 < 2,4\n"),
        Arguments.of("a.tsv", "title\ttext\nSofa\tSoft, red; café & more\nLamp\t1 < 2"));
  }

  @ParameterizedTest
  @MethodSource("sameDocuments")
  void everyFormatAndSavingHabitGivesTheSameDocuments(String name, String content)
      throws IOException {
    assertThat(read(name, content)).isEqualTo(DOCUMENTS);
    assertThat(read(name, "\uFEFF" + content.replace("\n", "\r\n"))).isEqualTo(DOCUMENTS);
    assertThat(
            read(
                Inputs.DEFAULT,
                Files.writeString(
                    folder.resolve(name), "\uFEFF" + content, StandardCharsets.UTF_16LE)))
        .isEqualTo(DOCUMENTS);
  }

  @ParameterizedTest
  @CsvSource({"gz,gz", "xz,xz", "bzip2,bz2", "zstd,zst"})
  void compressedFilesAreReadAndCutOnesRefused(String compressor, String ending)
      throws IOException {
    Path file = folder.resolve("a.csv." + ending);
    try (OutputStream out =
        new CompressorStreamFactory()
            .createCompressorOutputStream(compressor, Files.newOutputStream(file))) {
      out.write("text\nhello".getBytes(UTF_8));
    }
    assertThat(read(Inputs.DEFAULT, file)).containsExactly("hello");
    Files.write(file, Arrays.copyOf(Files.readAllBytes(file), (int) Files.size(file) - 5));
    assertThatThrownBy(() -> read(Inputs.DEFAULT, file))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("cannot be read");
  }

  @Test
  void nestedFieldsAreFoundAndAMissingOneIsRefused() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("a.jsonl"),
            "{\"docs\":[\"x\"],\"parts\":[{\"text\":\"<a\\nhref='/'>one</a>\"},{\"text\":\"two\"}]}");
    assertThat(read(new Inputs(List.of("parts.text"), UTF_8, null, List.of()), file))
        .containsExactly("one\ntwo");
    assertThatThrownBy(() -> read(new Inputs(List.of("docs", "bdy"), UTF_8, null, List.of()), file))
        .hasMessageContaining("no record has the field 'bdy'");
  }

  @Test
  void aLongRunIsAListOnlyWhereBlankLinesMarkNoDocuments() throws IOException {
    assertThat(read("a.txt", "title\n\n" + "item\n".repeat(600))).hasSize(601);
    assertThat(read("a.txt", "a\n\nb\n\nc\n\n" + "line\n".repeat(600))).hasSize(4);
  }

  @Test
  void anUndecodableHeaderNamesTheEncoding() {
    assertThatThrownBy(
            () ->
                read(
                    Inputs.DEFAULT,
                    Files.writeString(
                        folder.resolve("a.csv"), "本文\n抹茶", Charset.forName("Shift_JIS"))))
        .hasMessageContaining("--encoding");
  }

  @Test
  void withoutBlankLinesEachLineIsADocument() throws IOException {
    assertThat(read("a.txt", "\none\ntwo\n\n")).containsExactly("one", "two");
  }

  @Test
  void aPageLosesItsMarkupScriptsAndNavigation() throws IOException {
    assertThat(
            read(
                "a.html",
                "<title>Sofa</title><script>x=1</script><nav>Home</nav><p>Soft\n<b>red</b><p>Next"))
        .containsExactly("Sofa\nSoft red\nNext");
  }

  @Test
  void aFolderSkipsHiddenAndForeignFilesAndCountsEmptyRecords() throws IOException {
    Files.writeString(folder.resolve(".hidden.txt"), "no");
    Files.write(folder.resolve("b.png"), new byte[] {-1});
    Files.writeString(
        Files.createDirectory(folder.resolve("in")).resolve("c.jsonl"),
        "{\"text\":\"yes\"}\n{\"body\":\"x\"}");
    assertThat(read(Inputs.DEFAULT, folder)).containsExactly("yes");
    assertThat(skipped)
        .hasSize(2)
        .last()
        .asString()
        .contains("c.jsonl, line 2", "body", "--fields");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Shift_JIS", "EUC-JP", "ISO-2022-JP", "UTF-16LE"})
  void anotherEncodingIsAnErrorUntilItIsNamed(String encoding) throws IOException {
    Path file = Files.writeString(folder.resolve("a.txt"), "tea\n京都の抹茶", Charset.forName(encoding));
    assertThatThrownBy(() -> read(Inputs.DEFAULT, file))
        .hasMessageContainingAll("a.txt, line ", "--encoding");
    assertThat(read(new Inputs(List.of(), Charset.forName(encoding), null, List.of()), file))
        .containsExactly("tea", "京都の抹茶");
  }

  static Stream<Arguments> faults() {
    return Stream.of(
        Arguments.of("a.jsonl", "{\"text\":\"a\"}\n{\"text\":", "line 2: this is not valid JSON"),
        Arguments.of("a.json", "[".repeat(100_000), "nesting depth"),
        Arguments.of("a.csv", "1,2\n3,4", "--fields"),
        Arguments.of("a.csv", "text\na\n\"b\nc", "line 3: the row's quotes"),
        Arguments.of("a.csv", "id,text\n1,a,b", "line 2: the row has 3 cells"),
        Arguments.of("a.tsv", "id\ttext\n1\t\"a\n2\t5\" b", "line 2: a quote"),
        Arguments.of("a.xml", "<add><doc/></add>", "JSON Lines or CSV"),
        Arguments.of("a.conllu", "1\tx\n", "line 1: a CoNLL-U word"),
        Arguments.of("a.txt", Named.of("a long line", "x".repeat(TextFile.MAX_LINE + 1)), "limit"),
        Arguments.of(
            "a.csv",
            Named.of("an open quote", "text\n\"" + "x\n".repeat(TextFile.MAX_LINE)),
            "limit"));
  }

  @ParameterizedTest
  @MethodSource("faults")
  void aFaultNamesFilePlaceAndCause(String name, String content, String message) {
    assertThatThrownBy(() -> read(name, content))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll(name, message);
  }

  @ParameterizedTest
  @MethodSource("sameDocuments")
  void damageNeverCrashesAReader(String name, String content) throws IOException {
    Random random = new Random(content.hashCode());
    for (int i = 0; i < 300; i++) {
      byte[] damaged = content.getBytes(UTF_8);
      random
          .ints(3, 0, damaged.length)
          .forEach(
              at ->
                  damaged[at] =
                      (byte)
                          (random.nextBoolean()
                              ? random.nextInt()
                              : "\"\n,;{}[]\t".charAt(random.nextInt(9))));
      try {
        assertThat(read(Inputs.DEFAULT, Files.write(folder.resolve(name), damaged)))
            .noneMatch(text -> text.contains("\uFFFD"));
      } catch (InputException e) {
        assertThat(e).hasMessageContaining(name);
      }
    }
  }

  static Stream<Arguments> prose() {
    return Stream.of(
        Arguments.of(
            "a.csv",
            "id,title,description,price\n7,Sofa,A soft seat for three,3.50",
            "Sofa\nA soft seat for three",
            "{description=true, id=false, price=false, title=true}"),
        Arguments.of(
            "a.csv",
            "Stock, by date\n\nsku;owner;about\nA-1;Kim Lee;A soft seat for three",
            "A soft seat for three",
            "{about=true, owner=false, sku=false}"),
        Arguments.of(
            "a.csv",
            "番号,氏名,説明\n1,山田太郎,三人掛けの柔らかいソファです",
            "三人掛けの柔らかいソファです",
            "{氏名=false, 番号=false, 説明=true}"),
        Arguments.of(
            "a.json",
            "{\"title\":\"Sofa\",\"_childDocuments_\":[{\"url\":\"http://a.example/b/c/d\",\"review\":\"We like it a lot\"}]}",
            "Sofa|We like it a lot",
            "{review=true, title=true, url=false}"),
        Arguments.of(
            "a.json",
            "{\"body\":\"It seats three\",\"copy\":[\"It seats three\"],\"parts\":[{\"about\":\"The legs are oak\"}]}",
            "It seats three\nThe legs are oak",
            "{body=true, copy=true, parts.about=true}"));
  }

  @ParameterizedTest
  @MethodSource("prose")
  void withoutNamedFieldsThoseThatHoldProseAreRead(
      String name, String content, String documents, String account) throws IOException {
    assertThat(String.join("|", read(name, content))).isEqualTo(documents);
    assertThat(fields.toString()).isEqualTo(account);
  }

  @ParameterizedTest
  @ValueSource(strings = {"zip", "tar"})
  void anArchiveIsCalledOne(String kind) throws IOException {
    Path file = folder.resolve("docs." + kind);
    new Archiver()
        .create(
            kind,
            file,
            Files.writeString(Files.createDirectory(folder.resolve("in")).resolve("a.txt"), "tea")
                .getParent());
    assertThatThrownBy(() -> read(Inputs.DEFAULT, file))
        .hasMessageContaining("this is a " + kind + " archive")
        .hasMessageNotContaining("UTF-8");
  }

  @ParameterizedTest
  @ValueSource(strings = {"png", "jpeg", "gif", "bmp"})
  void anImageWithoutAnEndingIsSkippedInAFolder(String kind) throws IOException {
    ImageIO.write(
        new BufferedImage(9, 9, BufferedImage.TYPE_INT_RGB), kind, folder.resolve("logo").toFile());
    Files.writeString(folder.resolve("notes"), "tea");
    assertThat(read(Inputs.DEFAULT, folder)).containsExactly("tea");
    assertThat(skipped).singleElement().asString().contains("logo", "not text");
  }
}
