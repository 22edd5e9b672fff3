package matcha.retrieval;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import matcha.encoder.Encoder;
import matcha.model.Model;
import matcha.search.EmbeddedSolr;
import matcha.support.InputException;
import matcha.support.Progress;
import matcha.support.Workers;
import matcha.text.Language;
import me.tongfei.progressbar.ProgressBar;
import org.apache.lucene.util.IOUtils;
import org.apache.solr.client.solrj.SolrQuery;
import org.apache.solr.common.SolrDocumentList;
import org.apache.solr.common.SolrInputDocument;
import org.jspecify.annotations.Nullable;

/** Matcha and its peers, each searching one collection in embedded Solr. */
public final class Methods implements Closeable {
  /** Each of Matcha's variants, and the parameter that makes it. */
  private static final Map<String, Map<String, String>> VARIANTS =
      ImmutableMap.of(
          "matcha-no-substitutes", Map.of("matcha.chance", "1"),
          "matcha-no-related", Map.of("matcha.related", "0"),
          "matcha-no-reweight", Map.of("matcha.reweight", "false"),
          "matcha-no-context", Map.of("matcha.context", "no-context"),
          "matcha-no-pairs", Map.of("matcha.context", "no-pairs"),
          "matcha-no-parse", Map.of("matcha.context", "no-parse"),
          "matcha", Map.of());

  /** Every method. The first is the one that the others are compared with. */
  public static final List<String> ALL =
      Stream.concat(
              Stream.of("bm25", "word2vec", "wordnet", "rm3", "spellcheck", "hybrid"),
              VARIANTS.keySet().stream())
          .toList();

  private static final Pattern SYNTAX =
      Pattern.compile("[+!(){}\\[\\]^\"~*?:\\\\/&|]|(?<![\\p{L}\\d])-");
  private static final int ENCODED_AT_ONCE = 1000;

  final Model model;

  /** The baseline, and then those that were asked for and that the language allows. */
  final List<String> names;

  /** What every search is given beside its query. */
  final Map<String, String> parameters;

  private final EmbeddedSolr solr;
  private final Rm3 rm3;
  private final @Nullable Hybrid hybrid;

  public Methods(
      Path modelFile, List<String> wanted, Map<String, String> parameters, Progress progress)
      throws IOException {
    this.parameters = parameters;
    model = Model.open(modelFile);
    Language language = model.info().language();
    names = new ArrayList<>(withBaseline(wanted));
    if (language != Language.ENGLISH && names.remove("hybrid")) {
      progress.note("Left out hybrid: its encoder knows only English.");
    }
    Hybrid fusion = names.contains("hybrid") ? new Hybrid(Encoder.builtIn()) : null;
    hybrid = fusion;
    solr =
        new EmbeddedSolr(
            language,
            modelFile,
            configset -> {
              if (wanted.contains("word2vec")) {
                SynonymPeers.addWord2Vec(model.view(), configset);
              }
              if (wanted.contains("spellcheck")) {
                Spellchecker.addTo(configset);
              }
              if (wanted.contains("wordnet")) {
                SynonymPeers.addWordNet(language, configset);
              }
              if (fusion != null) {
                fusion.addTo(configset);
              }
            });
    rm3 = new Rm3(solr.client(), solr.analyzer(), language);
  }

  /** Some methods, after the one that they are compared with. */
  public static List<String> withBaseline(List<String> methods) {
    return Stream.concat(Stream.of(ALL.get(0)), methods.stream()).distinct().toList();
  }

  /** Indexes the documents. */
  public void index(TestCollection collection, Workers workers, Progress progress)
      throws IOException {
    solr.requireMatcha();
    Set<String> unseen =
        collection.topics().stream()
            .flatMap(topic -> topic.grades().keySet().stream())
            .collect(Collectors.toCollection(HashSet::new));
    int judged = unseen.size();
    List<SolrInputDocument> waiting = new ArrayList<>();
    try (ProgressBar bar = progress.stage("Indexing", Progress.UNKNOWN, "documents")) {
      collection.forEach(
          (id, title, text, place) -> {
            unseen.remove(id);
            waiting.add(new SolrInputDocument("id", id, "title", title, "text", text));
            bar.step();
            if (waiting.size() == ENCODED_AT_ONCE) {
              send(waiting, workers);
            }
          });
      send(waiting, workers);
      solr.commit();
    }
    if (unseen.size() == judged) {
      throw new InputException(
          collection.documents()
              + ": it holds none of the judged documents; the columns of the judgments must be query id, document id, score");
    }
  }

  private void send(List<SolrInputDocument> documents, Workers workers) throws IOException {
    Hybrid fusion = hybrid;
    if (fusion != null) {
      workers.forEach(
          documents.size(),
          i ->
              documents
                  .get(i)
                  .setField(
                      Hybrid.FIELD,
                      fusion.vector(
                          documents.get(i).getFieldValue("title")
                              + " "
                              + documents.get(i).getFieldValue("text"))));
    }
    for (SolrInputDocument document : documents) {
      solr.add(document);
    }
    documents.clear();
  }

  /** A query's words without anything that edismax would take for syntax. */
  public static String asWords(String query) {
    return Pattern.compile("\\b(AND|OR|NOT)\\b")
        .matcher(SYNTAX.matcher(query).replaceAll(" "))
        .replaceAll(operator -> operator.group().toLowerCase(Locale.ROOT))
        .strip();
  }

  /** As in BEIR, a hit that has the query's own id is dropped. */
  SolrDocumentList search(String method, TestCollection.Topic topic, int rows) {
    String words = asWords(topic.text());
    SolrQuery query =
        new SolrQuery(method.equals("rm3") ? rm3.expand(words) : words)
            .setRows(rows)
            .setFields("id", "score")
            .setParam("defType", VARIANTS.containsKey(method) ? "matcha" : "edismax");
    parameters.forEach(query::set);
    VARIANTS.getOrDefault(method, Map.of()).forEach(query::set);
    SolrDocumentList hits =
        switch (method) {
          case "spellcheck" -> Spellchecker.search(solr, query);
          case "hybrid" -> requireNonNull(hybrid).search(solr.client(), query);
          case "word2vec", "wordnet" -> solr.search(query.setParam("qf", method)).getResults();
          default -> solr.search(query).getResults();
        };
    hits.removeIf(hit -> topic.id().equals(hit.get("id")));
    return hits;
  }

  /**
   * Whether the first hit lacks a typed word and its substitutes, although some document has every
   * typed word.
   */
  boolean putsPartialFirst(String method, TestCollection.Topic topic, SolrDocumentList hits) {
    SolrQuery whole =
        new SolrQuery(asWords(topic.text()))
            .setRows(0)
            .setParam("defType", "edismax")
            .setParam("mm", "100%");
    if (hits.isEmpty() || solr.search(whole).getResults().getNumFound() == 0) {
      return false;
    }
    if (VARIANTS.containsKey(method)) {
      parameters.forEach(whole::set);
      VARIANTS.getOrDefault(method, Map.of()).forEach(whole::set);
      whole.setParam("defType", "matcha").setParam("mm", "100%");
    }
    return solr.search(
                whole
                    .addFilterQuery("{!term f=id v=$first}")
                    .setParam("first", String.valueOf(hits.get(0).get("id"))))
            .getResults()
            .getNumFound()
        == 0;
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(solr, model, hybrid == null ? null : hybrid.encoder());
  }
}
