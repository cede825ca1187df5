/** How and where a run ended. The line is 0 if it is unknown, and the texts may be null. */
record Ending(String cause, int line, String error, String called, String returned) {
  static final Ending FINISHED = new Ending("finished", 0, null);

  Ending(String cause, int line, String error) {
    this(cause, line, error, null, null);
  }

  Ending withResults(String call, String list) {
    return new Ending(cause, line, error, call, list);
  }

  boolean isFinished() {
    return cause.equals("finished");
  }
}
