package matcha.real;

import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import matcha.support.Scratch;
import matcha.testing.Command;

/** The packaged archive, unpacked once into a path with a space. */
final class Distribution {
  private static Path folder;

  private Distribution() {}

  static synchronized Path script() throws Exception {
    if (folder == null) {
      folder = Files.createDirectory(Scratch.folder().path().resolve("with space"));
      try (DirectoryStream<Path> archives =
          Files.newDirectoryStream(Path.of("target"), "matcha-*.tar.gz")) {
        Command.spawn(
                Map.of(),
                "tar",
                "xzf",
                archives.iterator().next(),
                "-C",
                folder,
                "--strip-components=1")
            .succeeded();
      }
    }
    return folder.resolve("bin/matcha");
  }

  static Command run(Map<String, String> environment, Object... args) throws Exception {
    return Command.spawn(
        environment, Stream.concat(Stream.of(script()), Stream.of(args)).toArray());
  }

  static void install(SolrNode node, Path model) throws Exception {
    run(Map.of(), "install", node.home, "--model", model, "--name", "site.matcha").succeeded();
  }
}
