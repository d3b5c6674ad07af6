import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * A JSON value. Numbers are doubles, and an object keeps its keys in order.
 *
 * <pre>
 * read   view.get("units").get(0).get("x").asInt()    view.has("winner")    for (Json unit : view.get("units"))
 * build  Json.object("to", Json.array(4, 9))    list.add(1)    object.set("x", 4)
 * </pre>
 *
 * Reading what is not there throws an IllegalArgumentException that names the key.
 */
public final class Json implements Iterable<Json> {
  /** A Boolean, a Double, a String or null. It is null in an array, which has items, and an object, with members. */
  private final Object scalar;
  private final List<Json> items;
  private final Map<String, Json> members;
  /** Where it was read, such as board[3]. Only errors use it. */
  private String name;

  private Json(Object scalar, List<Json> items, Map<String, Json> members) {
    this.scalar = scalar;
    this.items = items;
    this.members = members;
  }

  /** Converts null, a boolean, a number, text, or a map, a collection or an array of them. A Json is not copied. */
  public static Json of(Object value) {
    if (value instanceof Json) return (Json) value;
    if (value == null || value instanceof Boolean) return new Json(value, null, null);
    // Adding zero turns -0.0 into 0.0, which a Double would not call equal.
    if (value instanceof Number) return new Json(((Number) value).doubleValue() + 0.0, null, null);
    if (value instanceof CharSequence || value instanceof Character) return new Json(value.toString(), null, null);
    if (value instanceof Collection) return array(((Collection<?>) value).toArray());
    if (value instanceof Map) {
      Json made = object();
      ((Map<?, ?>) value).forEach((key, member) -> made.set(String.valueOf(key), member));
      return made;
    }
    if (!value.getClass().isArray()) {
      throw new IllegalArgumentException("a " + value.getClass().getName() + " is not JSON; use Json.object(...)");
    }
    Json made = array();
    for (int index = 0; index < Array.getLength(value); index++) made.add(Array.get(value, index));
    return made;
  }

  public static Json array(Object... items) {
    Json made = new Json(null, new ArrayList<>(), null);
    for (Object item : items) made.add(item);
    return made;
  }

  /** Takes a key, its value, the next key, and so on. */
  public static Json object(Object... pairs) {
    Json made = new Json(null, null, new LinkedHashMap<>());
    for (int index = 0; index < pairs.length; index += 2) {
      if (!(pairs[index] instanceof String) || index + 1 == pairs.length) {
        throw new IllegalArgumentException("Json.object needs a String and then a value, at " + pairs[index]);
      }
      made.set((String) pairs[index], pairs[index + 1]);
    }
    return made;
  }

  public static Json parse(String text) {
    Parser parser = new Parser(text);
    Json value = parser.value(null);
    parser.skipSpace();
    parser.expect(parser.at == text.length(), "the end");
    return value;
  }

  public boolean isNull() { return scalar == null && !isArray() && !isObject(); }
  public boolean isBoolean() { return scalar instanceof Boolean; }
  public boolean isNumber() { return scalar instanceof Double; }
  public boolean isString() { return scalar instanceof String; }
  public boolean isArray() { return items != null; }
  public boolean isObject() { return members != null; }

  public boolean asBoolean() { return (Boolean) must(isBoolean(), "true or false").scalar; }
  public double asDouble() { return (Double) must(isNumber(), "a number").scalar; }
  public String asString() { return (String) must(isString(), "a string").scalar; }
  public int asInt() { return (int) must(isWhole(0x1p31), "an int").asDouble(); }
  public long asLong() { return (long) must(isWhole(0x1p63), "a long").asDouble(); }

  /** How many items an array has, or values an object. A for loop goes over the same. */
  public int size() { return values().size(); }

  @Override
  public Iterator<Json> iterator() { return values().iterator(); }

  public Set<String> keys() { return must(isObject(), "an object").members.keySet(); }
  public boolean has(String key) { return isObject() && members.containsKey(key); }

  public Json get(String key) {
    if (has(key)) return members.get(key);
    throw failure("has no key \"" + key + "\"; it " + (isObject() ? "has " + of(keys()) : "is " + excerpt()));
  }

  public Json get(int index) {
    must(isArray(), "an array");
    if (index < 0 || index >= size()) throw failure("has no item " + index + "; it has " + size());
    return items.get(index);
  }

  public Json add(Object item) {
    must(isArray(), "an array").items.add(of(item));
    return this;
  }

  public Json set(String key, Object value) {
    must(isObject(), "an object").members.put(key, of(value));
    return this;
  }

  /** The order of an object's keys makes no difference. */
  @Override
  public boolean equals(Object other) {
    if (!(other instanceof Json)) return false;
    Json that = (Json) other;
    return Objects.equals(scalar, that.scalar)
        && Objects.equals(items, that.items)
        && Objects.equals(members, that.members);
  }

  @Override
  public int hashCode() { return Objects.hash(scalar, items, members); }

  /** One line of JSON. NaN and the infinities, which JSON lacks, are written as null. */
  @Override
  public String toString() {
    StringBuilder out = new StringBuilder();
    write(out);
    return out.toString();
  }

  private Collection<Json> values() {
    return isObject() ? members.values() : must(isArray(), "an array or an object").items;
  }

  private boolean isWhole(double bound) {
    return isNumber() && asDouble() == Math.floor(asDouble()) && asDouble() >= -bound && asDouble() < bound;
  }

  private String excerpt() {
    String whole = toString();
    return whole.length() > 60 ? whole.substring(0, 60) + "..." : whole;
  }

  private IllegalArgumentException failure(String what) {
    return new IllegalArgumentException((name == null ? "the value " : '"' + name + "\" ") + what);
  }

  private Json must(boolean holds, String wanted) {
    if (!holds) throw failure("is " + excerpt() + ", not " + wanted);
    return this;
  }

  private void write(StringBuilder out) {
    if (isString()) writeString(asString(), out);
    else if (isWhole(0x1p63)) out.append(asLong());
    else if (isNumber() && !Double.isFinite(asDouble())) out.append("null");
    else if (!isArray() && !isObject()) out.append(scalar);
    else {
      out.append(isArray() ? '[' : '{');
      Iterator<String> keys = isObject() ? keys().iterator() : null;
      String separator = "";
      for (Json value : this) {
        out.append(separator);
        separator = ",";
        if (keys != null) writeString(keys.next(), out).append(':');
        value.write(out);
      }
      out.append(isArray() ? ']' : '}');
    }
  }

  private static StringBuilder writeString(String text, StringBuilder out) {
    out.append('"');
    for (int at = 0; at < text.length(); ) {
      int point = text.codePointAt(at);
      at += Character.charCount(point);
      // Half of a surrogate pair has no UTF-8, but it has an escape.
      boolean unwritable = point < 0x20 || (point >= 0xd800 && point <= 0xdfff);
      if (point == '"' || point == '\\') out.append('\\');
      if (point == '\n') out.append("\\n");
      else if (unwritable) out.append(String.format("\\u%04x", point));
      else out.appendCodePoint(point);
    }
    return out.append('"');
  }

  private static final class Parser {
    final String text;
    int at;

    Parser(String text) { this.text = text; }

    void expect(boolean found, String wanted) {
      if (!found) throw new IllegalArgumentException("bad JSON: expected " + wanted + " at " + at);
    }

    char peek() { return at < text.length() ? text.charAt(at) : '\0'; }

    boolean take(String word) {
      if (!text.startsWith(word, at)) return false;
      at += word.length();
      return true;
    }

    void skipSpace() {
      while (peek() == ' ' || peek() == '\t' || peek() == '\r' || peek() == '\n') at++;
    }

    boolean token(String word) {
      skipSpace();
      return take(word);
    }

    Json value(String name) {
      skipSpace();
      Json made;
      if (peek() == '"') made = of(string());
      else if (take("{")) made = members();
      else if (take("[")) made = items(name == null ? "" : name);
      else if (take("true")) made = of(true);
      else if (take("false")) made = of(false);
      else if (take("null")) made = of(null);
      else made = of(number());
      made.name = name;
      return made;
    }

    Json members() {
      Json made = object();
      if (token("}")) return made;
      do {
        String key = string();
        expect(token(":"), "a colon");
        made.set(key, value(key));
      } while (token(","));
      expect(token("}"), "a comma or }");
      return made;
    }

    Json items(String name) {
      Json made = array();
      if (token("]")) return made;
      do {
        made.add(value(name + '[' + made.size() + ']'));
      } while (token(","));
      expect(token("]"), "a comma or ]");
      return made;
    }

    void digits() {
      int start = at;
      while (peek() >= '0' && peek() <= '9') at++;
      expect(at > start, "a value");
    }

    double number() {
      int start = at;
      take("-");
      if (!take("0")) digits();
      if (take(".")) digits();
      if (take("e") || take("E")) {
        if (!take("+")) take("-");
        digits();
      }
      return Double.parseDouble(text.substring(start, at));
    }

    String string() {
      expect(token("\""), "a string");
      StringBuilder out = new StringBuilder();
      while (peek() != '"') {
        expect(peek() >= 0x20, "a closing quote");
        char next = text.charAt(at++);
        out.append(next == '\\' ? escaped() : next);
      }
      at++;
      return out.toString();
    }

    char escaped() {
      if (!take("u")) return "\"\\/\b\f\n\r\t".charAt(oneOf("\"\\/bfnrt", "an escape"));
      int unit = 0;
      for (int count = 0; count < 4; count++) {
        int index = oneOf("0123456789abcdefABCDEF", "four hex digits");
        unit = unit * 16 + (index < 16 ? index : index - 6);
      }
      return (char) unit;
    }

    int oneOf(String allowed, String wanted) {
      int index = allowed.indexOf(peek());
      expect(index >= 0, wanted);
      at++;
      return index;
    }
  }
}
