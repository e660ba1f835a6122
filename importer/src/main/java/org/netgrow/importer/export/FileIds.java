package org.netgrow.importer.export;

import com.carrotsearch.hppc.LongArrayList;
import java.io.IOException;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.netgrow.config.Plurals;
import org.netgrow.importer.value.IdSpellings;
import org.netgrow.importer.value.ValueType;

/**
 * The ids by which a file tells its nodes apart.
 *
 * @param texts one for each node, all different
 * @param areStored whether each is the node's own id
 */
record FileIds(List<String> texts, boolean areIntegers, boolean areStored) {
  /** The nodes' own ids wherever they can serve. */
  static FileIds of(SpooledNetwork network, ExportNotes notes) throws IOException {
    long[] rising = risingIntegers(network);
    if (rising.length == network.nodeCount()) {
      return new FileIds(asTexts(rising), true, true);
    }
    long[] missing = {0};
    List<String> texts =
        network.texts(
            node -> {
              missing[0] += network.id(node) == null ? 1 : 0;
              // XML holds a space for a control character, which might make two ids one.
              return XmlText.of(network.idText(node));
            });
    int repeated = DistinctTexts.make(texts);
    String key = network.shape().roles().id();
    if (missing[0] > 0) {
      notes.add(
          "The element id stands in for the missing '%s' of %s."
              .formatted(key, Plurals.count(missing[0], "node")));
    }
    if (repeated > 0) {
      notes.add(
          "The '%s' of %s is empty or repeats. The files number such ids, as in 7~1 and 7~2."
              .formatted(key, Plurals.count(repeated, "node")));
    }
    PropertyProfile ids = network.nodeProperties().get(key);
    boolean areStored =
        missing[0] == 0 && repeated == 0 && (ids == null || !ids.hasControlCharacter());
    return new FileIds(texts, areStored && areIntegers(network), areStored);
  }

  /** The numbers from 1, for formats that take no other ids. */
  static FileIds numbered(SpooledNetwork network) throws IOException {
    long[] numbers = LongStream.rangeClosed(1, network.nodeCount()).toArray();
    return new FileIds(asTexts(numbers), true, Arrays.equals(numbers, risingIntegers(network)));
  }

  /** The integer ids that exceed those before them. If that is all of them, none repeats. */
  private static long[] risingIntegers(SpooledNetwork network) throws IOException {
    LongArrayList ids = new LongArrayList();
    if (areIntegers(network)) {
      network.forEachNode(
          node -> {
            if (network.id(node.entry()) instanceof Long id
                && (ids.isEmpty() || id > ids.get(ids.size() - 1))) {
              ids.add(id);
            }
          });
    }
    return ids.toArray();
  }

  /** Links look ids up at random, and printing a number is quicker than fetching its text. */
  private static List<String> asTexts(long[] ids) {
    return new AbstractList<>() {
      @Override
      public String get(int place) {
        return Long.toString(ids[place]);
      }

      @Override
      public int size() {
        return ids.length;
      }
    };
  }

  private static boolean areIntegers(SpooledNetwork network) {
    PropertyProfile ids = network.nodeProperties().get(network.shape().roles().id());
    return ids == null || ids.type().equals(new ValueType(ValueType.Scalar.LONG, false));
  }

  String text(int place) {
    return texts.get(place);
  }

  /** The ids as a column of a table. */
  <T> ExportColumn<T> column(String name, ToIntFunction<T> place) {
    return new ExportColumn<>(
        name,
        PropertyProfile.of(areIntegers ? List.of(0L) : texts),
        !areIntegers && !texts.stream().allMatch(IdSpellings::isReadAsWritten),
        new RepeatedText<>(this, place));
  }

  /** Gives each row's id. A node's relationships follow each other, and share one text. */
  private static final class RepeatedText<T> implements Function<T, @Nullable Object> {
    private final FileIds ids;
    private final ToIntFunction<T> place;
    private int lastPlace = -1;
    private String lastText = "";

    RepeatedText(FileIds ids, ToIntFunction<T> place) {
      this.ids = ids;
      this.place = place;
    }

    @Override
    public Object apply(T row) {
      int next = place.applyAsInt(row);
      if (next != lastPlace) {
        lastPlace = next;
        lastText = ids.text(next);
      }
      return lastText;
    }
  }
}
