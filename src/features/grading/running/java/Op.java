/** The first item of each entry of the log. recording/format.ts has the same numbers. */
final class Op {

  static final int FUNCTION = 0;
  static final int CALL = 1;
  static final int RETURN = 2;
  static final int THROW = 3;
  static final int LINE = 6;
  static final int LOOP = 7;
  static final int VARIABLE = 8;
  static final int OBJECT = 9;
  static final int SPLICE = 10;
  static final int FREE = 11;
  static final int PRINT = 12;
  static final int OUT_OF_BOUNDS = 13;
  static final int OMIT = 14;

  private Op() {}
}
