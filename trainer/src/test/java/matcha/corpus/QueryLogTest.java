package matcha.corpus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QueryLogTest {
  @TempDir Path folder;

  private List<Map.Entry<String, Long>> read(String text) throws IOException {
    return QueryLog.read(Files.writeString(folder.resolve("log"), text));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "12 volt lamp\nred sofa\n\nred  sofa\n",
        "\uFEFFred sofa\t2\r\n12 volt lamp\t1\r\n",
        "\"red sofa\",2\n12 volt lamp,1",
        "2\tred sofa\n1\t12 volt lamp",
        "      2 red sofa\n      1 12 volt lamp\n",
        "Count;Query\n1;12 volt lamp\n2;red sofa\n0;never",
        "{\"query\":\"red sofa\",\"count\":2}\n{\"query\":\"12 volt lamp\"}",
        """
 2026-05-01 10:00:00.001 INFO  (main) [] o.a.s.c.CoreContainer Loading
 2026-05-01 10:00:01.002 INFO  (qtp1-20) [x:shop] o.a.s.c.S.Request webapp=/solr path=/select params={q=red+sofa&rows=10} hits=3 status=0 QTime=1
 2026-05-01 10:00:01.003 INFO  (qtp1-21) [x:shop] o.a.s.c.S.Request webapp=/solr path=/select params={q=red+sofa&isShard=true} hits=3 status=0 QTime=1
 2026-05-01 10:00:02.000 INFO  (qtp1-20) [x:shop] o.a.s.c.S.Request path=/select params={fq={!tag%3Da}b:c&q=red%20sofa} hits=3 status=0 QTime=1
 2026-05-01 10:00:03.000 INFO  (qtp1-20) [x:shop] o.a.s.c.S.Request path=/select params={q=*:*} hits=9 status=0 QTime=1
 127.0.0.1 - - [01/May/2026:10:00:04 +0000] "GET /solr/shop/select?q=12+volt+lamp HTTP/1.1" 200 512
 127.0.0.1 - - [01/May/2026:10:00:05 +0000] "GET /solr/shop/select?q=100%zz HTTP/1.1" 400 12
 """
      })
  void everyUsualFormGivesTheSameQueries(String text) throws IOException {
    assertThat(read(text))
        .containsExactly(Map.entry("red sofa", 2L), Map.entry("12 volt lamp", 1L));
  }

  @Test
  void aNumberInAQueryIsNoCount() throws IOException {
    assertThat(read("12 volt lamp\n2 seat sofa\n"))
        .containsExactly(Map.entry("12 volt lamp", 1L), Map.entry("2 seat sofa", 1L));
  }

  @Test
  void whatCannotBeReadIsNamed() {
    assertThatThrownBy(() -> read("sofa\t3\nlamp\tmany\n"))
        .hasMessageContainingAll("line 1", "header");
    assertThatThrownBy(() -> read("\n")).hasMessageContaining("no query");
  }

  @Test
  void queriesComeBackAsTheyWereTyped() throws IOException {
    assertThat(read("x path=/select params={q=京都+抹茶&fq=a:é} hits=3"))
        .containsExactly(Map.entry("京都 抹茶", 1L));
    assertThat(read("tv 32\"\t4\n\"red sofa\"\t3"))
        .containsExactly(Map.entry("tv 32\"", 4L), Map.entry("\"red sofa\"", 3L));
    assertThat(read("\"tv 32\"\"\",4")).containsExactly(Map.entry("tv 32\"", 4L));
    assertThat(read("query 最適化\nquery?")).hasSize(2);
  }
}
