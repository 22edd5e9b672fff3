package matcha.score;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.ConstantScoreScorer;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.Weight;

/** The calls that differ between Lucene 9 and 10, so that one jar links on both. */
public final class Versions {
  /** Lucene 10 made {@link BooleanClause} a record. */
  static final boolean TEN = BooleanClause.class.isRecord();

  private static final MethodHandle CLAUSE_QUERY;
  private static final MethodHandle CONSTANT_SCORER;

  static {
    MethodHandles.Lookup lookup = MethodHandles.publicLookup();
    MethodType scorer =
        MethodType.methodType(void.class, float.class, ScoreMode.class, DocIdSetIterator.class);
    try {
      CLAUSE_QUERY =
          lookup.findVirtual(
              BooleanClause.class, TEN ? "query" : "getQuery", MethodType.methodType(Query.class));
      CONSTANT_SCORER =
          TEN
              ? MethodHandles.dropArguments(
                  lookup.findConstructor(ConstantScoreScorer.class, scorer), 0, Weight.class)
              : lookup.findConstructor(
                  ConstantScoreScorer.class, scorer.insertParameterTypes(0, Weight.class));
    } catch (ReflectiveOperationException e) {
      throw unsupported(e);
    }
  }

  private Versions() {}

  /** A clause's query. */
  public static Query query(BooleanClause clause) {
    try {
      return (Query) CLAUSE_QUERY.invokeExact(clause);
    } catch (Throwable e) {
      throw unsupported(e);
    }
  }

  /** A scorer to wrap in a {@link FilterScorer}, since {@link Scorer}'s constructors differ. */
  static Scorer scorerOver(Weight weight, DocIdSetIterator documents) {
    try {
      return (ConstantScoreScorer)
          CONSTANT_SCORER.invokeExact(weight, 0f, ScoreMode.COMPLETE, documents);
    } catch (Throwable e) {
      throw unsupported(e);
    }
  }

  private static LinkageError unsupported(Throwable cause) {
    return new LinkageError("this version of Lucene is not supported", cause);
  }
}
