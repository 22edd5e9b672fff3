package matcha.testing;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;
import matcha.model.ModelFormat;
import org.apache.lucene.codecs.CodecUtil;

/** Makes a sound model of any size, without the disk for it. */
public final class SparseModel {
  private SparseModel() {}

  /** Copies a model with a hole of zeros between its header and its sections. */
  public static Path pad(Path model, Path padded, long hole) throws IOException {
    ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(model)).order(ByteOrder.LITTLE_ENDIAN);
    int header = CodecUtil.headerLength(ModelFormat.NAME);
    for (int section = 1; section <= ModelFormat.Section.values().length; section++) {
      int offset =
          bytes.capacity() - CodecUtil.footerLength() - Integer.BYTES - 2 * Long.BYTES * section;
      bytes.putLong(offset, bytes.getLong(offset) + hole);
    }
    CRC32 checksum = new CRC32();
    checksum.update(bytes.array(), 0, header);
    byte[] zeros = new byte[1 << 20];
    for (long left = hole; left > 0; left -= zeros.length) {
      checksum.update(zeros, 0, (int) Math.min(left, zeros.length));
    }
    checksum.update(bytes.array(), header, bytes.capacity() - header - Long.BYTES);
    bytes.order(ByteOrder.BIG_ENDIAN).putLong(bytes.capacity() - Long.BYTES, checksum.getValue());
    try (RandomAccessFile out = new RandomAccessFile(padded.toFile(), "rw")) {
      out.write(bytes.array(), 0, header);
      out.seek(header + hole);
      out.write(bytes.array(), header, bytes.capacity() - header);
    }
    return padded;
  }
}
