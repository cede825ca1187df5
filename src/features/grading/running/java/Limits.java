/** These repeat the limits in limits.ts, running/task.ts and recording/run-file.ts. */
final class Limits {

  static final int PROGRAM_BYTES = 64 << 10;
  static final int DEFAULT_SECONDS = 10;
  static final int OUTPUT = 8 << 20;
  static final int LOG_LENGTH = 24 << 20;
  static final int CALLS = 1_500_000;
  static final int DEPTH = 2000;
  static final int LINES = 100_000;
  static final int LOOPS = 100_000;
  static final int HELPER_CALLS = 20_000;
  static final double SHARE_OF_TIME = 0.7;
  static final int ITEMS = 200;
  static final int NESTED_ITEMS = 40;
  static final int NESTING = 4;
  static final int OBJECTS = 500;
  static final int TEXT = 200;
  static final int ENTRIES_PER_PAGE = 1024;

  private Limits() {}
}
