import type { Search } from '../../core/search.ts';
import { itemsOf } from './items-problem.ts';

/**
 * Returns the parts of a listing that come before and after its `solve`, in each language. They
 * declare `items` and `chosen`, and print each solution. `@start` tags the line that starts the
 * search.
 */
export function createListingParts(search: Search) {
  const items = itemsOf(search);
  const literals = items.map((item) => JSON.stringify(item)).join(', ');
  const isFirst = search.goal === 'first';
  return {
    pseudocodeEnd: `items ← [${items.join(', ')}]
chosen ← []
solve(0) @start`,

    pythonEnd: `items = [${literals}]
chosen = []
solve(0) @start`,

    typescriptEnd: `const items = [${literals}];
const chosen: string[] = [];
solve(0); @start`,

    javaStart: `import java.util.*;

public class Main {
  static String[] items = {${literals}};
  static List<String> chosen = new ArrayList<>();`,
    javaType: isFirst ? 'boolean' : 'void',
    javaEnd: `  public static void main(String[] args) {
    solve(0); @start
  }
}`,

    cppStart: `#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

vector<string> items = {${literals}};
vector<string> chosen;
void print();`,
    cppType: isFirst ? 'bool' : 'void',
    cppEnd: `void print() {
  for (const string& item : chosen) cout << item << ' ';
  cout << '\\n';
}

int main() {
  solve(0); @start
}`,
  };
}
