// Explore has listings of its own for the queens. This one is for comparing them with other problems.
import { range } from 'd3-array';
import type { Template } from '../../core/listings/template.ts';
import type { Search } from '../../core/search.ts';

/** `first` is the number of the first row and column. In `solve`, `depth` always counts the queens that are placed. */
export function createQueensTemplate({ n }: Search, first: 0 | 1): Template {
  const columns = range(first, first + n).join(', ');
  const [nextRow, index] = first ? ['depth + 1', 'row - 1'] : ['depth', 'row'];
  const writeTest = (loop: string, columnOf: string, abs: string, equals = '==') =>
    `for (${loop} row = ${first}; row ${first ? '<=' : '<'} depth; row++) {
  ${loop} apart = ${abs}(${columnOf} - choice);
  if (apart ${equals} 0 || apart ${equals} ${nextRow} - row) return false;
}
return true;`;
  return {
    pseudocode: {
      data: `N ← ${n}\nqueens ← []`,
      isSolution: 'depth = N',
      choices: `each column from ${first ? '1 to N' : '0 to N − 1'}`,
      isAllowed: `return no queen attacks row ${nextRow}, column choice`,
      choose: 'add choice to queens',
      unchoose: 'remove the last of queens',
      print: '',
    },
    python: {
      data: `N = ${n}\nqueens = []`,
      isSolution: 'depth == N',
      choices: first ? 'range(1, N + 1)' : 'range(N)',
      isAllowed: `for row in range(${first ? '1, ' : ''}${nextRow}):\n    if abs(queens[${index}] - choice) in (0, ${nextRow} - row): return False\nreturn True`,
      choose: 'queens.append(choice)',
      unchoose: 'queens.pop()',
      print: 'print(queens)',
    },
    typescript: {
      data: `const N = ${n};\nconst queens: number[] = [];`,
      type: 'number',
      isSolution: 'depth === N',
      choices: `[${columns}]`,
      isAllowed: writeTest('let', `queens[${index}]`, 'Math.abs', '==='),
      choose: 'queens.push(choice);',
      unchoose: 'queens.pop();',
      print: 'console.log(queens.join(" "));',
    },
    java: {
      data: `static int N = ${n};\nstatic List<Integer> queens = new ArrayList<>();`,
      type: 'int',
      isSolution: 'depth == N',
      choices: `List.of(${columns})`,
      isAllowed: writeTest('int', `queens.get(${index})`, 'Math.abs'),
      choose: 'queens.add(choice);',
      unchoose: 'queens.remove(queens.size() - 1);',
      print: 'System.out.println(queens);',
    },
    cpp: {
      data: `int N = ${n};\nvector<int> queens;`,
      type: 'int',
      isSolution: 'depth == N',
      choices: `{${columns}}`,
      isAllowed: writeTest('int', `queens[${index}]`, 'abs'),
      choose: 'queens.push_back(choice);',
      unchoose: 'queens.pop_back();',
      print: `for (int col : queens) cout << col << ' ';\ncout << '\\n';`,
    },
  };
}
