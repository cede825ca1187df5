import { withoutLiterals } from '../grading/submissions/lexer.ts';

/** Returns the name that a Java program's file should have. It goes into a command, so it has only letters, digits and `_`. */
export function nameJavaProgram(source: string): string {
  const code = withoutLiterals(source, 'java');
  const types = [
    ...code.matchAll(
      /\b(public\s+)?(?:(?:final|abstract)\s+)?(?:class|record|enum|interface)\s+([\p{L}\d_]+)/gu,
    ),
  ];
  const isTopLevel = ({ index }: RegExpExecArray) =>
    code.slice(0, index).split('{').length === code.slice(0, index).split('}').length;
  const outer = types.filter(isTopLevel);
  const main = code.search(/\bvoid\s+main\s*\(/);
  const named =
    outer.find(([, isPublic]) => isPublic) ??
    outer.findLast(({ index }) => index < main) ??
    outer[0];
  return named?.[2] ?? 'Main';
}
