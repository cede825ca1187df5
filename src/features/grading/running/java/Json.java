/** Writes strings as JSON. */
final class Json {

  private Json() {}

  static String quote(CharSequence text) {
    StringBuilder json = new StringBuilder(text.length() + 2).append('"');
    for (int at = 0; at < text.length(); at++) {
      char character = text.charAt(at);
      if (character == '"' || character == '\\') {
        json.append('\\').append(character);
      } else if (character == '\n') {
        json.append("\\n");
      } else if (character < ' ' || Character.isSurrogate(character)) {
        // Half of a surrogate pair has no form in UTF-8.
        json.append("\\u").append(Integer.toHexString(0x10000 | character), 1, 5);
      } else {
        json.append(character);
      }
    }
    return json.append('"').toString();
  }

  /** Joins items that are JSON already. */
  static String array(Iterable<String> items) {
    return "[" + String.join(",", items) + "]";
  }
}
