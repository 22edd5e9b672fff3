package matcha.encoder;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Lists;
import com.google.common.hash.Hashing;
import java.io.Closeable;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import matcha.model.Vectors;
import matcha.support.InputException;
import matcha.support.Json;
import matcha.support.Progress;
import matcha.support.TextFile;
import matcha.support.Workers;
import me.tongfei.progressbar.ProgressBar;
import opennlp.tools.tokenize.WordpieceTokenizer;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;

/** An ONNX sentence encoder with a WordPiece vocabulary. Safe for concurrent use. */
public final class Encoder implements Closeable {
  private static final String BUILT_IN = "/all-minilm-l6-v2-q";
  private static final int MAX_PIECES = 256;

  /** A batch holds about this many pieces, in texts of one length, so that nothing is padded. */
  private static final int BATCH_PIECES = 1024;

  private final String name;
  private final String id;
  private final Map<String, Integer> pieces = new HashMap<>();
  private final WordpieceTokenizer tokenizer;
  private final boolean stripsAccents;
  private final OrtEnvironment runtime;
  private final OrtSession session;

  private Encoder(String name, byte[] network, byte[] vocabulary) {
    this.name = name;
    id =
        Hashing.farmHashFingerprint64()
            .newHasher()
            .putBytes(network)
            .putBytes(vocabulary)
            .hash()
            .toString();
    JsonNode description;
    try {
      description = Json.MAPPER.readTree(vocabulary);
    } catch (IOException e) {
      throw new InputException(name + ": its tokenizer.json is not valid JSON");
    }
    description
        .at("/model/vocab")
        .properties()
        .forEach(piece -> pieces.put(piece.getKey(), piece.getValue().asInt()));
    if (!pieces.keySet().containsAll(List.of("[CLS]", "[SEP]", "[UNK]"))) {
      throw new InputException(
          name + ": its tokenizer.json must hold a WordPiece vocabulary, as BERT's does");
    }
    tokenizer = new WordpieceTokenizer(pieces.keySet());
    stripsAccents =
        description
            .at("/normalizer/strip_accents")
            .asBoolean(description.at("/normalizer/lowercase").asBoolean());
    try {
      runtime = OrtEnvironment.getEnvironment();
      runtime.setTelemetry(false);
      try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
        options.setIntraOpNumThreads(1);
        session = runtime.createSession(network, options);
      }
    } catch (OrtException | LinkageError e) {
      throw failure(e);
    }
  }

  private InputException failure(Throwable cause) {
    return new InputException(
        name
            + " cannot be run: "
            + cause.getMessage()
            + ". To train without one, give --encoder none");
  }

  /** all-MiniLM-L6-v2, which knows English. */
  public static Encoder builtIn() throws IOException {
    return new Encoder(
        "the built-in encoder",
        IOUtils.resourceToByteArray(BUILT_IN + ".onnx"),
        IOUtils.resourceToByteArray(BUILT_IN + "-tokenizer.json"));
  }

  /** The encoder in a folder: one ONNX file, and its tokenizer.json. */
  public static Encoder in(Path folder) throws IOException {
    Path vocabulary = TextFile.require(folder, "tokenizer.json");
    try (Stream<Path> files = Files.list(folder)) {
      List<Path> networks = files.filter(file -> file.toString().endsWith(".onnx")).toList();
      if (networks.size() != 1) {
        throw new InputException(
            folder
                + ": an encoder's folder must hold one .onnx file, and this holds "
                + networks.size());
      }
      return new Encoder(
          networks.get(0).toString(),
          Files.readAllBytes(networks.get(0)),
          Files.readAllBytes(vocabulary));
    }
  }

  /** Tells this encoder from any other. */
  public String id() {
    return id;
  }

  /** The encoder's pieces. Each common word is one. */
  public Set<String> vocabulary() {
    return pieces.keySet();
  }

  /** A unit vector for each lower-case text. */
  public List<float[]> encode(List<String> texts, String kind, Workers workers, Progress progress)
      throws IOException {
    List<long[]> inputs = workers.map(texts.size(), i -> split(texts.get(i)));
    List<List<Integer>> batches = new ArrayList<>();
    IntStream.range(0, texts.size())
        .boxed()
        .collect(
            Collectors.groupingBy(i -> inputs.get(i).length, TreeMap::new, Collectors.toList()))
        .forEach((length, same) -> batches.addAll(Lists.partition(same, BATCH_PIECES / length)));
    float[][] vectors = new float[texts.size()][];
    try (ProgressBar bar = progress.stage("Encoding", texts.size(), kind)) {
      workers.forEach(
          batches.size(),
          index -> {
            List<Integer> batch = batches.get(index);
            float[][] found = run(batch.stream().map(inputs::get).toArray(long[][]::new));
            IntStream.range(0, found.length).forEach(i -> vectors[batch.get(i)] = found[i]);
            bar.stepBy(batch.size());
          });
    }
    return List.of(vectors);
  }

  /** A unit vector for one text. */
  public float[] encode(String text) {
    return run(new long[][] {split(text.toLowerCase(Locale.ROOT))})[0];
  }

  private long[] split(String text) {
    // BERT takes each kanji for a word.
    String spaced =
        (stripsAccents ? StringUtils.stripAccents(text) : text)
            .replaceAll("\\p{IsHan}", " $0 ")
            .strip();
    long[] ids =
        Stream.of(tokenizer.tokenize(spaced))
            .mapToLong(piece -> pieces.getOrDefault(piece, pieces.get("[UNK]")))
            .toArray();
    return Arrays.copyOf(ids, Math.min(MAX_PIECES, ids.length));
  }

  /** The mean of each text's pieces' vectors. */
  private float[][] run(long[][] ids) {
    Map<String, OnnxTensor> inputs = new HashMap<>();
    try {
      for (String input : session.getInputNames()) {
        long[][] same = new long[ids.length][ids[0].length];
        Stream.of(same).forEach(row -> Arrays.fill(row, input.equals("attention_mask") ? 1 : 0));
        inputs.put(input, OnnxTensor.createTensor(runtime, input.equals("input_ids") ? ids : same));
      }
      try (OrtSession.Result result = session.run(inputs)) {
        OnnxTensor output = (OnnxTensor) result.get(0);
        long[] shape = output.getInfo().getShape();
        FloatBuffer values = output.getFloatBuffer();
        float[][] means = new float[ids.length][(int) shape[shape.length - 1]];
        int each = values.remaining() / ids.length;
        for (float[] mean : means) {
          for (int i = 0; i < each; i++) {
            mean[i % mean.length] += values.get();
          }
          Vectors.normalize(mean);
        }
        return means;
      }
    } catch (OrtException e) {
      throw failure(e);
    } finally {
      inputs.values().forEach(OnnxTensor::close);
    }
  }

  @Override
  public void close() throws IOException {
    try {
      session.close();
    } catch (OrtException e) {
      throw new IOException(e);
    }
  }
}
