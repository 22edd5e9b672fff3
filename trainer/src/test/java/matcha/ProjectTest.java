package matcha;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import matcha.model.Api;
import matcha.model.IntList;
import matcha.model.ModelFormat;
import matcha.testing.Command;
import matcha.testing.HandMadeModel;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.TopDocs;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The structure of the code, and the docs' links and examples. */
class ProjectTest {
  private static final Path ROOT = Path.of("..");

  @Test
  void packagesHaveNoCyclesAndThePluginAndTheFormatKeepToThemselves() throws IOException {
    JavaClasses classes =
        new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("matcha");
    slices().matching("matcha.(*)..").should().beFreeOfCycles().check(classes);
    noClasses()
        .that()
        .resideInAnyPackage(
            "matcha.text",
            "matcha.judge",
            "matcha.model",
            "matcha.rank",
            "matcha.respell",
            "matcha.feedback",
            "matcha.score",
            "matcha.expand",
            "matcha.lucene")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "org.apache.solr..",
            "edu.stanford..",
            "ai.onnxruntime..",
            "jdk.incubator..",
            "com.google..")
        .check(classes);
    noClasses()
        .that()
        .resideOutsideOfPackage("matcha.model")
        .and()
        .haveNameNotMatching(".*(ModelWriter|SectionWriter|RoundedVectors)")
        .should()
        .callMethodWhere(
            DescribedPredicate.describe(
                "the file's own ints",
                call ->
                    call.getTargetOwner().isEquivalentTo(ModelFormat.class)
                        || call.getTargetOwner().isEquivalentTo(IntList.class)))
        .check(classes);
    assertThat(
            classes.stream()
                .filter(type -> type.isAnnotatedWith(Api.class))
                .map(JavaClass::getName))
        .containsExactlyInAnyOrderElementsOf(
            Pattern.compile("\\| `(matcha[\\w.]+)`")
                .matcher(Files.readString(ROOT.resolve("docs/lucene.md")))
                .results()
                .map(row -> row.group(1))
                .toList());
  }

  @Test
  void linksInTheDocsLeadSomewhere() throws IOException {
    try (Stream<Path> top = Files.list(ROOT);
        Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
      for (Path page :
          Stream.concat(top, docs).filter(file -> file.toString().endsWith(".md")).toList()) {
        Pattern.compile("\\]\\(([^)#:]+)(#[^)]*)?\\)")
            .matcher(Files.readString(page))
            .results()
            .forEach(link -> assertThat(page.resolveSibling(link.group(1))).exists());
      }
    }
  }

  @Test
  void theLuceneExampleCompilesAndFindsASubstitute(@TempDir Path folder) throws Exception {
    Path source =
        Files.writeString(
            folder.resolve("Search.java"),
            Files.readString(ROOT.resolve("docs/lucene.md")).split("```(java)?", -1)[1]);
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", source.toString()))
        .isZero();
    try (Directory index = new ByteBuffersDirectory();
        IndexWriter writer = new IndexWriter(index, new IndexWriterConfig());
        URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      for (String text : List.of("the shore", "a lender")) {
        writer.addDocument(List.of(new TextField("body", text, Field.Store.NO)));
      }
      try (DirectoryReader reader = DirectoryReader.open(writer)) {
        TopDocs hits =
            (TopDocs)
                loader
                    .loadClass("Search")
                    .getMethod("search", Path.class, IndexSearcher.class, Analyzer.class)
                    .invoke(
                        null,
                        HandMadeModel.shop().write(folder.resolve("m")),
                        new IndexSearcher(reader),
                        writer.getAnalyzer());
        assertThat(hits.scoreDocs).extracting(hit -> hit.doc).containsExactly(0);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "demo",
        "train",
        "suggest",
        "inspect",
        "export",
        "install",
        "diagnose",
        "evaluate",
        "evaluate retrieval",
        "evaluate substitution",
        "evaluate similarity",
        "evaluate parsing",
        "evaluate senses"
      })
  void everyCommandHasHelpWithAnExample(String command) {
    assertThat(Command.run((Object[]) (command + " --help").strip().split(" ")).succeeded())
        .containsPattern("Examples?:\\s+matcha " + command);
  }
}
