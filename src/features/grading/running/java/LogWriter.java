import java.util.ArrayList;
import java.util.List;

/** Collects the entries of a log, in pages. */
final class LogWriter {

  /** A place between two entries. */
  record Position(int page, int offset) {}

  /** Why the log ended before the program did, or null. */
  String limit;
  int length;
  int entryCount;
  /** In these pages, each entry has a comma before it. */
  private final List<String> fullPages = new ArrayList<>();
  private final StringBuilder page = new StringBuilder();

  /** Each field is a number, JSON text, or a list of those that is spread into the entry. */
  void write(int op, Object... fields) {
    String entry = format(op, fields);
    page.append(entry);
    length += entry.length();
    if (++entryCount % Limits.ENTRIES_PER_PAGE == 0) endPage();
  }

  Position position() {
    return new Position(fullPages.size(), page.length());
  }

  /** Adds an entry whose importance was not known when it happened. */
  void insert(Position position, int op, Object... fields) {
    endPage();
    StringBuilder text = new StringBuilder(fullPages.get(position.page));
    fullPages.set(position.page, text.insert(position.offset, format(op, fields)).toString());
  }

  /** Returns the JSON text of each page, and forgets them. */
  List<String> takePages() {
    endPage();
    List<String> pages = new ArrayList<>();
    for (int at = 0; at < fullPages.size(); at++) {
      String entries = fullPages.set(at, "");
      if (!entries.isEmpty()) pages.add("[" + entries.substring(1) + "]");
    }
    return pages;
  }

  private void endPage() {
    fullPages.add(page.toString());
    page.setLength(0);
  }

  private static String format(int op, Object[] fields) {
    StringBuilder entry = new StringBuilder(",[").append(op);
    for (Object field : fields) {
      if (field instanceof List<?> items) {
        for (Object item : items) entry.append(',').append(item);
      } else {
        entry.append(',').append(field);
      }
    }
    return entry.append(']').toString();
  }
}
