import java.util.List;
import java.util.concurrent.locks.LockSupport;

/**
 * Lets threads share the log's one stack of calls, for as long as they take turns. Programs often
 * start a single thread, only to get a larger stack.
 */
final class Turns {

  /** The thread that has started another needs a moment to end or to wait for it. */
  private static final long PATIENCE_NANOS = 500_000_000;
  private static final long PAUSE_NANOS = 1_000_000;

  private volatile Thread owner;

  /** Call this without a lock, so that the other thread can go on. */
  void awaitTurn() {
    if (owner == Thread.currentThread()) return;
    long deadline = System.nanoTime() + PATIENCE_NANOS;
    while (isOwnerRunning() && System.nanoTime() < deadline) LockSupport.parkNanos(PAUSE_NANOS);
  }

  /** Returns false if the current thread's calls would be mixed up with those of another. */
  boolean claim(List<Frame> frames) {
    Thread current = Thread.currentThread();
    if (owner == current) return true;
    if (isOwnerRunning()) return false;
    owner = current;
    if (frames.get(frames.size() - 1).thread == current) return true;
    for (Frame frame : frames) {
      if (frame.thread == current) return false;
    }
    return true;
  }

  private boolean isOwnerRunning() {
    if (owner == null) return false;
    Thread.State state = owner.getState();
    return state == Thread.State.RUNNABLE || state == Thread.State.BLOCKED;
  }
}
