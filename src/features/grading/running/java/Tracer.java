import java.util.ArrayList;
import java.util.List;

/** Follows a program's calls. The code that the rewriter adds reaches it through the bridge. */
final class Tracer {

  /** A list that a call returns at this depth or less may be the answer. Main is at depth 1. */
  private static final int MAX_ANSWER_DEPTH = 3;

  private enum Event {
    SITE,
    ENTER,
    RESULT,
    FAILURE,
    LEAVE,
    CLASS,
  }

  private final Probes probes;
  private final ProgramLoader loader;
  private final LogWriter log;
  private final Bridge bridge;
  private final StaticFields staticFields;
  private final Recorder recorder;
  private final Turns turns = new Turns();
  /** The top level comes first. */
  private final List<Frame> frames = new ArrayList<>();
  /** True while the tracer reads the program's objects. */
  private boolean isReading;
  private boolean hasRecursed;
  private Object lastAnswer;
  private Throwable lastError;
  private BadIndex badIndex;
  private LogWriter.Position badIndexPosition;

  Tracer(Probes probes, ProgramLoader loader, LogWriter log, Transcript transcript, Bridge bridge) {
    this.probes = probes;
    this.loader = loader;
    this.log = log;
    this.bridge = bridge;
    staticFields = new StaticFields(probes.ambiguousFields);
    recorder = new Recorder(log, frames, staticFields, transcript, bridge);
    frames.add(new Frame(null));
    top().id = 0;
  }

  void reachSite(Object[] values, int site) {
    handle(Event.SITE, site, values);
  }

  void enter(Object[] arguments, int method) {
    handle(Event.ENTER, method, arguments);
  }

  void noteResult(Object value) {
    handle(Event.RESULT, 0, value);
  }

  void noteFailure(Throwable error) {
    handle(Event.FAILURE, 0, error);
  }

  void leave() {
    handle(Event.LEAVE, 0, null);
  }

  void noteClass(Class<?> type) {
    handle(Event.CLASS, 0, type);
  }

  /** Recording slows a program, so it gets the rest of its time to itself. */
  void noteOutOfTime() {
    recorder.isOutOfTime = true;
    bridge.turnOff(Bridge.WANTS_CALL_SITES);
  }

  /**
   * Ends the log. The error is the one that ended the program, or null. It returns the text of the
   * last list that an outermost call returned, or null.
   */
  synchronized String close(Ending ending, Throwable error) {
    if (error != null && error == lastError && badIndex != null) {
      log.insert(
        badIndexPosition,
        Op.OUT_OF_BOUNDS,
        badIndex.line(),
        Json.quote(badIndex.name()),
        badIndex.index(),
        badIndex.length()
      );
    }
    if (!recorder.isRecording()) return null;
    isReading = true;
    try {
      recorder.reportOutput();
      // A program that has met a limit is still running, so its objects cannot be read safely.
      if (!ending.isFinished()) return null;
      recorder.reportChanges();
      return lastAnswer == null ? null : Literals.format(lastAnswer);
    } catch (RuntimeException unreadable) {
      return null;
    } finally {
      isReading = false;
      recorder.end(null);
    }
  }

  private void handle(Event event, int index, Object value) {
    if (!recorder.isRecording()) return;
    turns.awaitTurn();
    synchronized (this) {
      // A collection of the JDK may call the program's code. This stops it before its first line.
      if (isReading) throw new IllegalStateException(
        "The recorder may not run the program's code."
      );
      if (!recorder.isRecording()) return;
      isReading = true;
      try {
        if (turns.claim(frames)) {
          dispatch(event, index, value);
        } else {
          recorder.end("length");
        }
      } catch (StackOverflowError error) {
        recorder.end("depth");
      } catch (OutOfMemoryError error) {
        recorder.end("length");
      } catch (RuntimeException | LinkageError error) {
        // No failure of the recorder may reach the program.
        recorder.end("unreadable");
      } finally {
        isReading = false;
      }
    }
  }

  private void dispatch(Event event, int index, Object value) {
    switch (event) {
      case SITE -> moveTo(probes.sites.get(index), (Object[]) value);
      case ENTER -> push(probes.methods.get(index), (Object[]) value);
      case RESULT -> setResult(value);
      case FAILURE -> fail((Throwable) value);
      case LEAVE -> pop();
      case CLASS -> staticFields.add((Class<?>) value);
    }
  }

  private void moveTo(Site site, Object[] values) {
    Frame frame = top();
    if (site.method() != null) {
      frame.names = site.names();
      frame.values = values;
    }
    if (site.line() == 0) return;
    frame.line = site.line();
    if (recorder.wantsLine(site, hasRecursed)) recorder.writeLine(site);
  }

  private void push(TracedMethod method, Object[] arguments) {
    if (method.openCalls > 0 && !method.isRecursive) {
      method.isRecursive = true;
      hasRecursed = true;
      for (Frame open : frames.subList(1, frames.size())) open.method.leadsToRecursion = true;
    }
    Frame frame = new Frame(method);
    frame.line = method.firstLine;
    frame.names = method.parameters;
    frame.values = arguments;
    recorder.writeCall(frame);
    frames.add(frame);
    method.openCalls++;
  }

  private void setResult(Object value) {
    top().hasResult = true;
    top().result = value;
  }

  private void fail(Throwable error) {
    Frame frame = top();
    frame.hasFailed = true;
    frame.result = error;
    // The overflow may have struck between a call and its report.
    if (error instanceof StackOverflowError) recorder.end("depth");
    if (error == lastError || !recorder.isRecording()) return;
    lastError = error;
    badIndex = null;
    int line = loader.findLine(error.getStackTrace());
    if (line >= frame.method.firstLine && line <= frame.method.lastLine) frame.line = line;
    if (!(error instanceof IndexOutOfBoundsException)) return;
    // The entry is written only if the program does not catch the error.
    recorder.reportChanges();
    badIndex = BadIndex.find(error, line, probes.files, new Lookup(frame, frames.get(0)));
    badIndexPosition = log.position();
  }

  private void pop() {
    Frame frame = top();
    recorder.writeExit(frame);
    frames.remove(frames.size() - 1);
    frame.method.openCalls--;
    if (frame.hasFailed) return;
    frame.method.hasReturned = true;
    if (frames.size() <= MAX_ANSWER_DEPTH && Literals.isList(frame.result)) lastAnswer =
      frame.result;
  }

  private Frame top() {
    return frames.get(frames.size() - 1);
  }
}
