package org.netgrow.importer.value;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The type that a file declares for a column: in GraphML, GEXF or a header such as year:int. */
public record ValueType(Scalar scalar, boolean isList) {
  /** Separates the items of a list in Neo4j's import files where an item holds a semicolon. */
  public static final String UNIT_SEPARATOR = "\u001F";

  private static final ObjectMapper JSON = new ObjectMapper();

  /** The type of a single value. */
  public enum Scalar {
    STRING,
    LONG,
    DOUBLE,
    BOOLEAN,
    DATE;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** The type called, say, "int", "long[]" or "liststring". */
  public static Optional<ValueType> named(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    String item = lower.replaceAll("^list|\\[]$", "");
    Scalar scalar =
        switch (item) {
          case "string", "anyuri" -> Scalar.STRING;
          case "long", "int", "integer", "short", "byte" -> Scalar.LONG;
          case "double", "float" -> Scalar.DOUBLE;
          case "boolean" -> Scalar.BOOLEAN;
          case "date" -> Scalar.DATE;
          default -> null;
        };
    return Optional.ofNullable(scalar).map(type -> new ValueType(type, !item.equals(lower)));
  }

  /** The narrowest type that holds all these values. Nulls count for nothing. */
  public static ValueType of(Iterable<? extends @Nullable Object> values) {
    Set<Scalar> seen = EnumSet.noneOf(Scalar.class);
    boolean isList = false;
    for (Object value : values) {
      if (value instanceof Collection<?> items) {
        isList = true;
        items.forEach(item -> seen.add(scalarOf(item)));
      } else if (value != null) {
        seen.add(scalarOf(value));
      }
    }
    if (seen.contains(Scalar.DOUBLE)) {
      seen.remove(Scalar.LONG);
    }
    return new ValueType(seen.size() == 1 ? seen.iterator().next() : Scalar.STRING, isList);
  }

  private static Scalar scalarOf(Object value) {
    if (value instanceof Number) {
      return value instanceof Double ? Scalar.DOUBLE : Scalar.LONG;
    }
    if (value instanceof Boolean) {
      return Scalar.BOOLEAN;
    }
    return value instanceof LocalDate ? Scalar.DATE : Scalar.STRING;
  }

  /** A value of a type that {@link #of} widened to this one, as this type. */
  public Object widen(Object value) {
    if (!isList) {
      return widenItem(value);
    }
    Collection<?> items = value instanceof Collection<?> several ? several : List.of(value);
    return items.stream().map(this::widenItem).toList();
  }

  private Object widenItem(Object item) {
    return switch (scalar) {
      case STRING -> item.toString();
      case DOUBLE -> ((Number) item).doubleValue();
      default -> item;
    };
  }

  /** The value that a text stands for, or null for none. Text that does not fit stays text. */
  public @Nullable Object parse(String text) {
    String list = text.strip();
    return isList && list.startsWith("[") && list.endsWith("]")
        ? parseItems(bracketed(list))
        : parseSeparated(text);
  }

  /** As {@link #parse}, for Neo4j's import files, whose lists have no brackets. */
  public @Nullable Object parseSeparated(String text) {
    return isList
        ? parseItems(
            Arrays.stream(text.split(text.contains(UNIT_SEPARATOR) ? UNIT_SEPARATOR : ";")))
        : parseItem(text);
  }

  private List<Object> parseItems(Stream<String> items) {
    return items.map(this::parseItem).filter(Objects::nonNull).toList();
  }

  /** The text that {@link #parse} reads back: a list is a JSON array. */
  public String format(Object value) {
    if (!isList) {
      return widenItem(value).toString();
    }
    List<?> items = (List<?>) widen(value);
    boolean isDate = scalar == Scalar.DATE;
    return JSON.valueToTree(isDate ? items.stream().map(Object::toString).toList() : items)
        .toString();
  }

  private static Stream<String> bracketed(String text) {
    try {
      return JSON.readTree(text).valueStream().map(item -> item.asText(""));
    } catch (JsonProcessingException e) {
      // Gephi leaves the items unquoted.
      return Arrays.stream(text.substring(1, text.length() - 1).split(","));
    }
  }

  private @Nullable Object parseItem(String raw) {
    String text = Texts.clean(raw);
    if (text.isEmpty() || (scalar != Scalar.STRING && Texts.isMissing(text))) {
      return null;
    }
    Object value =
        switch (scalar) {
          case STRING -> null;
          case LONG -> TypeInference.number(text);
          case DOUBLE -> TypeInference.number(text) instanceof Number n ? n.doubleValue() : null;
          case BOOLEAN -> TypeInference.flag(text.replace("1", "true").replace("0", "false"));
          case DATE -> TypeInference.isoDate(text);
        };
    return value == null ? new DeclaredText(text) : value;
  }

  @Override
  public String toString() {
    return scalar + (isList ? "[]" : "");
  }
}
