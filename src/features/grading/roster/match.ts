// Decides whose each submission is. Where that is not certain, it says why, and the teacher decides.
import { greatest, group } from 'd3-array';
import { quote } from '../../../core/user-error.ts';
import { readFileLabel } from './file-names.ts';
import type { Student } from './read-roster.ts';
import type { StudentIndex } from './student-index.ts';

/** One row of a table of marks, as the roster sees it. */
export interface Entry {
  /** The key under which the row is saved. */
  key: string;
  file: string;
  /** The name that the student typed. Only homework has one. */
  typedName?: string;
  /** The score is out of 100. It is null if a person must decide, and undefined until the row is marked. */
  score: number | null | undefined;
  /** False if the file has nothing that could count, such as a result for another homework. */
  hasWork: boolean;
  /** True if the file has a result that cannot be read, which may be the student's latest. */
  isDamaged?: boolean;
  /** When it was handed in, in milliseconds since 1970. */
  time?: number;
  message: string;
  /** The fragment of a link that shows the student their mistakes. */
  feedback?: string;
}

export interface Match {
  /** The student that the entry counts for. */
  student?: Student;
  /** Says how the student was found, unless that was simply by the id in the file's name. */
  reason?: string;
  /** Says why the teacher must decide. It stays after the decision, so that this can be changed. */
  doubt?: string;
  /** The students that it may belong to. */
  candidates: Student[];
  /** True if a student has handed in a result that another one made. */
  isCopied?: boolean;
  /** Blackboard puts the assignment's title into each file's name. This is the part that was read as that title. */
  title?: string;
}

const NOT_ON_ROSTER: Match = {
  candidates: [],
  doubt: 'The student in the file’s name is not on this roster.',
};

const listNames = (students: Student[]) =>
  new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
    students.slice(0, 4).map(({ label }) => label),
  );

/** Matches a file whose name has an id. `owners` have that id, and `named` are the students who fit the name in or on the file. */
function matchOwners(owners: Student[], named: Student[], typedName: string | undefined): Match {
  const both = owners.filter((owner) => named.includes(owner));
  const candidates = both.length ? both : typedName ? owners : [...owners, ...named];
  const [student] = candidates;
  if (candidates.length > 1)
    return { candidates, doubt: `This file may belong to ${listNames(candidates)}.` };
  if (named.length && !both.length)
    return {
      candidates,
      isCopied: true,
      doubt: `${student.label} handed it in, but it was made under the name of ${listNames(named)}.`,
    };
  const reason =
    typedName && !named.length
      ? `The typed name, ${quote(typedName)}, is not on the roster.`
      : undefined;
  return { student, candidates, reason };
}

export function matchEntry(
  index: StudentIndex,
  { file, typedName }: Pick<Entry, 'file' | 'typedName'>,
): Match {
  const { students: owners, isCertain, title } = index.findByIdInFileName(file);
  if (isCertain && !owners.length) return NOT_ON_ROSTER;
  const { students: named, isWhole } = typedName
    ? { students: index.findByTypedName(typedName), isWhole: true }
    : index.findByNameInFileName(isCertain ? '' : file);
  if (owners.length) return { ...matchOwners(owners, named, typedName), title };
  if (named.length === 1 && isWhole)
    return {
      student: named[0],
      candidates: named,
      reason: `Matched by the ${typedName ? `typed name ${quote(typedName)}` : 'file’s name'}.`,
    };
  if (named.length)
    return { candidates: named, doubt: `This file may belong to ${listNames(named)}.` };
  return {
    candidates: [],
    doubt: typedName
      ? `The typed name ${quote(typedName)} is not on the roster.`
      : 'The file’s name has no id or name that is on the roster.',
  };
}

/** Cancels each match of a file to a student that conflicts with another file of the class. */
export function flagConflicts(
  entries: readonly Entry[],
  matches: readonly Match[],
  index: StudentIndex,
): Match[] {
  const all = entries.map(({ file, typedName }, at) => ({
    ...matches[at],
    typedName,
    label: readFileLabel(file),
  }));
  const byTypedName = group(all, ({ typedName }) => typedName?.toLowerCase());
  const byStudent = group(all, ({ student }) => student);
  const titles = new Set(all.flatMap(({ title }) => title ?? []));
  return all.map(({ student, candidates, typedName, label, title }, at) => {
    if (!student) return matches[at];
    // In "Homework_a_smith", the user name is a_smith and not smith, if other files have the title "Homework".
    if ([...titles].some((other) => other !== title && title?.startsWith(other)))
      return NOT_ON_ROSTER;
    if (
      label.name &&
      byStudent.get(student)!.some((other) => other.label.name && other.label.id !== label.id)
    )
      return {
        candidates: index.findByTypedName(label.name),
        doubt: `Two people in Moodle have files that fit ${student.label}.`,
      };
    // A typed name decides the variant. If two students share one that is not on the roster, one has the other's work.
    const other =
      typedName &&
      byTypedName
        .get(typedName.toLowerCase())!
        .find((each) => each.student && each.student !== student);
    if (!other || index.findByTypedName(typedName).length) return matches[at];
    return {
      candidates,
      isCopied: true,
      doubt: `${student.label} and ${other.student!.label} both handed in work made under the name ${quote(typedName)}.`,
    };
  });
}

/** Work that needs a person may yet get any score. So it ranks above every score but a full one. */
const RANK_OF_NO_SCORE = 99.5;
const rankScore = ({ score }: Pick<Entry, 'score'>) => score ?? RANK_OF_NO_SCORE;

/** Returns the one of a student's entries that counts: the latest, and among those of one time the best. */
export const pickCounted = <Item extends Pick<Entry, 'score' | 'time' | 'hasWork'>>(
  entries: readonly Item[],
): Item | undefined =>
  greatest(
    entries,
    (a, b) =>
      Number(a.hasWork) - Number(b.hasWork) ||
      (a.time ?? 0) - (b.time ?? 0) ||
      rankScore(a) - rankScore(b),
  );
