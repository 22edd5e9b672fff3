package matcha.score;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.carrotsearch.randomizedtesting.RandomizedRunner;
import com.carrotsearch.randomizedtesting.annotations.Seed;
import com.carrotsearch.randomizedtesting.annotations.ThreadLeakScope;
import java.io.IOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.lucene.analysis.core.WhitespaceAnalyzer;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.StringField;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.DisjunctionMaxQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.MatchAllDocsQuery;
import org.apache.lucene.search.PhraseQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.search.TopDocs;
import org.apache.lucene.search.TopScoreDocCollectorManager;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.apache.lucene.tests.search.CheckHits;
import org.apache.lucene.tests.search.QueryUtils;
import org.junit.jupiter.api.Test;
import org.junit.runner.JUnitCore;
import org.junit.runner.Result;
import org.junit.runner.RunWith;
import org.junit.runner.notification.Failure;

/** Scoring by windows must give what Lucene's own scorers give. */
class ExpandedQueryTest {
  private static final int WORDS = 400;
  private static final int DOCUMENTS = 14_000;

  private final Random random = new Random(5);

  /** A few words are in most documents, and most in few or none. */
  private String word() {
    return "w" + (int) Math.pow(WORDS, random.nextDouble());
  }

  private Term term() {
    return new Term(
        random.nextBoolean() ? "title" : "text", random.nextInt(20) == 0 ? "absent" : word());
  }

  private String text(int most) {
    return Stream.generate(this::word).limit(random.nextInt(most)).collect(Collectors.joining(" "));
  }

  /** Two or three words, which may repeat and may have gaps between them. */
  private Query phrase(String field) {
    PhraseQuery.Builder phrase = new PhraseQuery.Builder().setSlop(random.nextInt(8) / 7);
    for (int left = 2 + random.nextInt(2), place = 0; left > 0; left--) {
      phrase.add(new Term(field, random.nextBoolean() ? "w1" : word()), place);
      place += 1 + random.nextInt(4) / 3;
    }
    return phrase.build();
  }

  private Query substituted() {
    Term typed = term();
    Map<Query, Float> substitutes = new LinkedHashMap<>();
    for (int i = random.nextInt(4); i >= 0; i--) {
      substitutes.put(
          random.nextInt(4) == 0
              ? phrase(typed.field())
              : new TermQuery(new Term(typed.field(), word())),
          0.05f + 0.9f * random.nextFloat());
    }
    return new SubstitutedQuery(
        new TermQuery(typed), new Lender(typed, Set.of(term()), searcher -> false), substitutes);
  }

  private Query tree(int depth) {
    return switch (random.nextInt(depth == 0 ? 5 : 10)) {
      case 0, 1 -> random.nextInt(4) == 0 ? phrase("text") : new TermQuery(term());
      case 2, 3, 4 -> substituted();
      case 5 -> new BoostQuery(tree(depth - 1), 3 * random.nextFloat());
      case 6 -> new DisjunctionMaxQuery(trees(depth - 1), random.nextInt(3) / 2f);
      default -> {
        BooleanQuery.Builder clauses =
            new BooleanQuery.Builder().setMinimumNumberShouldMatch(random.nextInt(3));
        BooleanClause.Occur[] occurs = BooleanClause.Occur.values();
        BooleanClause.Occur usual =
            random.nextInt(6) == 0 ? BooleanClause.Occur.MUST : BooleanClause.Occur.SHOULD;
        for (Query query : trees(depth - 1)) {
          clauses.add(
              query, random.nextInt(6) == 0 ? occurs[random.nextInt(occurs.length)] : usual);
        }
        yield clauses.build();
      }
    };
  }

  private List<Query> trees(int depth) {
    return Stream.generate(() -> tree(depth)).limit(1 + random.nextInt(4)).toList();
  }

  private Directory index(int documents) throws IOException {
    Directory folder = new ByteBuffersDirectory();
    try (IndexWriter writer =
        new IndexWriter(folder, new IndexWriterConfig(new WhitespaceAnalyzer()))) {
      for (int id = 0; id < documents; id++) {
        Document document = new Document();
        document.add(new TextField("title", text(3), Field.Store.NO));
        document.add(new TextField("text", text(12), Field.Store.NO));
        document.add(
            new StringField(
                "group", "g" + (int) Math.pow(500, random.nextDouble()), Field.Store.NO));
        writer.addDocument(document);
        if (Set.of(0, 70, 4166).contains(id)) {
          writer.flush();
        }
      }
      // Lucene's own checks expect no deletions.
      writer.deleteDocuments(new Term("group", documents == DOCUMENTS ? "g3" : "none"));
    }
    return folder;
  }

  private static float[] scores(IndexSearcher searcher, Query query, Query filter)
      throws IOException {
    float[] scores = new float[DOCUMENTS];
    Arrays.fill(scores, -1);
    Query filtered =
        new BooleanQuery.Builder()
            .add(query, BooleanClause.Occur.MUST)
            .add(filter, BooleanClause.Occur.FILTER)
            .build();
    for (ScoreDoc hit : searcher.search(filtered, DOCUMENTS).scoreDocs) {
      scores[hit.doc] = hit.score;
    }
    return scores;
  }

  @Test
  void everyHitScoresAsInThePlainQuery() throws IOException {
    try (Directory folder = index(DOCUMENTS);
        IndexReader reader = DirectoryReader.open(folder)) {
      IndexSearcher searcher = new IndexSearcher(reader);
      int withHits = 0;
      for (int round = 0; round < 300; round++) {
        Query matching = tree(3);
        ExpandedQuery query =
            new ExpandedQuery(matching, round % 5 == 0 ? List.of() : trees(1), matching, tree(1));
        Query filter =
            round % 2 == 0
                ? new MatchAllDocsQuery()
                : new TermQuery(new Term("group", "g" + (1 + random.nextInt(100))));
        float[] expected = scores(searcher, query.plain(), filter);
        float[] actual = scores(searcher, query, filter);
        assertThat(
                IntStream.range(0, DOCUMENTS)
                    .filter(doc -> Math.abs(actual[doc] - expected[doc]) > 1e-4)
                    .boxed()
                    .limit(5))
            .as("documents that differ for %s with %s", query, filter)
            .isEmpty();
        assertThat(searcher.count(query)).isEqualTo(searcher.count(query.plain()));
        for (ScoreDoc best : searcher.search(query, 1).scoreDocs) {
          assertThat(searcher.explain(query, best.doc).getValue().floatValue())
              .isCloseTo(best.score, within(1e-4f));
          withHits++;
        }
      }
      assertThat(withHits).isGreaterThan(150);
    }
  }

  @Test
  void skippingHopelessHitsKeepsTheBest() throws IOException {
    try (Directory folder = index(DOCUMENTS);
        IndexReader reader = DirectoryReader.open(folder)) {
      IndexSearcher searcher = new IndexSearcher(reader);
      long skipped = 0;
      for (int round = 0; round < 300; round++) {
        BooleanQuery.Builder any = new BooleanQuery.Builder();
        trees(round % 3).forEach(query -> any.add(query, BooleanClause.Occur.SHOULD));
        ExpandedQuery query = new ExpandedQuery(any.build(), trees(1), any.build(), null);
        TopDocs all =
            searcher.search(query, new TopScoreDocCollectorManager(10, Integer.MAX_VALUE));
        TopDocs best = searcher.search(query, new TopScoreDocCollectorManager(10, 10));
        CheckHits.checkEqual(query, all.scoreDocs, best.scoreDocs);
        skipped += all.totalHits.value - best.totalHits.value;
      }
      assertThat(skipped).isGreaterThan(100_000);
    }
  }

  @Test
  void luceneFindsNoFaultInTheQueriesOrTheirScorers() {
    Result result = JUnitCore.runClasses(LuceneChecks.class);
    assertThat(result.getFailures()).extracting(Failure::getTrace).isEmpty();
    assertThat(result.getRunCount()).isOne();
  }

  /** Lucene's checks need its own runner. */
  @RunWith(RandomizedRunner.class)
  @Seed("1")
  @ThreadLeakScope(ThreadLeakScope.Scope.NONE)
  public static final class LuceneChecks {
    @org.junit.Test
    public void all() throws IOException {
      new ExpandedQueryTest().check();
    }
  }

  private void check() throws IOException {
    try (Directory folder = index(600);
        IndexReader reader = DirectoryReader.open(folder)) {
      IndexSearcher searcher = new IndexSearcher(reader);
      searcher.setQueryCache(null);
      for (int round = 0; round < 40; round++) {
        Query matching = tree(2);
        Query query =
            round % 4 == 0 ? substituted() : new ExpandedQuery(matching, trees(1), matching, null);
        QueryUtils.check(query);
        QueryUtils.checkFirstSkipTo(query, searcher);
        QueryUtils.checkSkipTo(query, searcher);

        QueryUtils.checkBulkScorerSkipTo(random, query, searcher);
        QueryUtils.checkCount(query, searcher);
      }
    }
  }
}
