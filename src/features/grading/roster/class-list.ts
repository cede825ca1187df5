import { group } from 'd3-array';
import * as v from 'valibot';
import { plural } from '../../../core/text/format.ts';
import { quote, UserError } from '../../../core/user-error.ts';
import type { SavedWork } from '../../../shell/storage/saved-work.svelte.ts';
import { listGradeColumns, writeGradebook, type GradeColumn } from './gradebook-file.ts';
import { readDecimal } from './read-number.ts';
import { flagConflicts, matchEntry, pickCounted, type Entry, type Match } from './match.ts';
import { readRoster, type Roster, type Student } from './read-roster.ts';
import { StudentIndex } from './student-index.ts';

const StoredSchema = v.object({
  /** The roster's file name and its text. With no text, the roster has been removed. */
  file: v.string(),
  text: v.string(),
  /** The heading of the column for the marks, and its full mark, if the teacher has chosen them. */
  heading: v.optional(v.string()),
  points: v.optional(v.number()),
  /** The teacher's decisions: for the key of a row, the key of its student, or '' for nobody. */
  owners: v.array(v.tuple([v.string(), v.string()])),
  /** The scores that the teacher has typed, by the key of the student. */
  scores: v.array(v.tuple([v.string(), v.number()])),
});

type Stored = v.InferOutput<typeof StoredSchema>;

const EMPTY: Stored = { file: '', text: '', owners: [], scores: [] };

/** An entry's match, with the teacher's decision in place of any doubt. */
export type MatchedEntry = Entry & Match & { isDecided: boolean };

export interface StudentMark {
  student: Student;
  status: 'marked' | 'missing' | 'to check' | 'waiting';
  /** The score is out of 100. It is undefined if the gradebook gets no mark. */
  score?: number;
  counted?: MatchedEntry;
  note: string;
}

const setPair = <Value>(
  pairs: [string, Value][],
  key: string,
  value: Value | undefined,
): [string, Value][] => [
  ...pairs.filter(([other]) => other !== key),
  ...(value === undefined ? [] : [[key, value] as [string, Value]]),
];

function readBetween(min: number, max: number, text: string, what: string): number {
  const number = readDecimal(text) ?? NaN;
  if (number >= min && number <= max) return number;
  throw new UserError(
    `${what} must be a number from ${min} to ${max}, such as 7.5, and not ${quote(text)}.`,
  );
}

/** Returns the mark that a student's own files give. `doubt` is about a file that may be theirs. */
function judgeEntries(
  own: MatchedEntry[],
  doubt: string | undefined,
): Omit<StudentMark, 'student'> {
  const counted = pickCounted(own);
  if (doubt) return { status: 'to check', note: doubt };
  if (!counted) return { status: 'missing', note: 'Nothing was handed in.' };
  const { score, message, reason, time } = counted;
  const damaged = own.find((entry) => entry.isDamaged && entry !== counted);
  if (damaged)
    return {
      status: 'to check',
      counted,
      note: `A result in ${damaged.file} is damaged, and may be the latest. The result that can be read has the score ${score ?? 'none'}.`,
    };
  const rivals = own.filter(({ hasWork }) => hasWork);
  const rule = rivals.some((entry) => entry.time !== time) ? 'latest' : 'best';
  const choice =
    rivals.length > 1 ? ` Of ${plural(rivals.length, 'submission')}, the ${rule} counts.` : '';
  const note = `${message}${choice} ${reason ?? ''}`.trim();
  if (score === undefined) return { status: 'waiting', counted, note };
  return score === null
    ? { status: 'to check', counted, note }
    : { status: 'marked', score, counted, note };
}

/** The roster of one table of marks, with the teacher's decisions. It is saved with that table. */
export class ClassList {
  /** Matching is slow next to marking a row, so each file's match is kept until the roster changes. */
  private cache:
    { text: string; roster: Roster; index: StudentIndex; matches: Map<string, Match> } | undefined;

  constructor(
    private readonly work: SavedWork,
    private readonly getKey: () => string,
  ) {}

  get roster(): Roster | undefined {
    const { text } = this.stored;
    if (!text) return undefined;
    if (this.cache?.text !== text) {
      const roster = readRoster(text);
      this.cache = { text, roster, index: new StudentIndex(roster), matches: new Map() };
    }
    return this.cache.roster;
  }

  get fileName(): string {
    return this.stored.file;
  }

  get text(): string {
    return this.stored.text;
  }

  /** Throws a `UserError` if the text is no roster. The teacher's decisions stay. */
  open(file: string, text: string): void {
    readRoster(text);
    this.change({ file, text, heading: undefined, points: undefined });
  }

  close(): void {
    this.change({ file: '', text: '' });
  }

  /** Returns the column that takes the marks. Moodle's worksheet has only one that it imports. */
  getColumn(defaultHeading: string): Required<GradeColumn> {
    const { heading = defaultHeading, points } = this.stored;
    const columns = listGradeColumns(this.roster!);
    const own =
      this.roster!.kind === 'worksheet'
        ? columns[0]
        : columns.find((column) => column.heading === heading);
    return { heading: own?.heading ?? heading, points: own?.points ?? points ?? 100 };
  }

  /** A blank heading brings back the default. */
  chooseColumn(text: string): void {
    const roster = this.roster!;
    const isOwn = listGradeColumns(roster).some(({ heading }) => heading === text);
    if (!isOwn && roster.heading.includes(text.trim()))
      throw new UserError(`The roster already has a column ${quote(text)}. Choose another name.`);
    this.change({ heading: (isOwn ? text : text.trim()) || undefined, points: undefined });
  }

  setPoints(text: string): void {
    this.change({ points: readBetween(0.1, 10_000, text, 'The full mark') });
  }

  /** `student` is a student's key, or '' for nobody. Undefined takes the decision back. */
  decideOwner({ key }: Entry, student: string | undefined): void {
    this.change({ owners: setPair(this.stored.owners, key, student) });
  }

  /** A blank text brings back the score of the student's work. */
  typeScore({ key }: Student, text: string): void {
    const score = text.trim() ? readBetween(0, 100, text, 'A score') : undefined;
    this.change({ scores: setPair(this.stored.scores, key, score) });
  }

  /** Call this only while there is a roster. */
  match(entries: readonly Entry[]): MatchedEntry[] {
    const students = new Map(this.roster!.students.map((student) => [student.key, student]));
    const { index, matches } = this.cache!;
    const found = entries.map((entry) => {
      if (!matches.has(entry.key)) matches.set(entry.key, matchEntry(index, entry));
      return matches.get(entry.key)!;
    });
    const owners = new Map(this.stored.owners);
    return flagConflicts(entries, found, index).map((match, at) => {
      const owner = owners.get(entries[at].key);
      const isDecided = !!match.doubt && (owner === '' || students.has(owner!));
      const decision = isDecided && { student: students.get(owner!), reason: 'Matched by you.' };
      return { ...entries[at], ...match, ...decision, isDecided };
    });
  }

  listMarks(matched: readonly MatchedEntry[]): StudentMark[] {
    const typedScores = new Map(this.stored.scores);
    const byStudent = group(matched, ({ student }) => student);
    const doubtful = matched.filter(({ doubt, isDecided }) => doubt && !isDecided);
    return this.roster!.students.map((student) => {
      // A doubtful file may be the one that counts, so its possible owners get no mark yet.
      const { doubt } = doubtful.find(({ candidates }) => candidates.includes(student)) ?? {};
      const mark = { student, ...judgeEntries(byStudent.get(student) ?? [], doubt) };
      const score = typedScores.get(student.key);
      return score === undefined
        ? mark
        : { ...mark, status: 'marked', score, note: `You typed this score. ${mark.note}` };
    });
  }

  formatGradebook(marks: readonly StudentMark[], defaultHeading: string): string {
    const scores = new Map(marks.map(({ student, score }) => [student, score]));
    return writeGradebook(this.roster!, this.getColumn(defaultHeading), (student) =>
      scores.get(student),
    );
  }

  private get stored(): Stored {
    return this.work.get(this.getKey(), StoredSchema)?.value ?? EMPTY;
  }

  private change(change: Partial<Stored>): void {
    this.work.set(this.getKey(), { ...this.stored, ...change });
  }
}
