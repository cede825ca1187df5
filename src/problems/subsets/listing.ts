// In these programs, a line that begins with `?all` or `?first` appears only in a search with that
// goal, and the `@tag` at the end of a line links it to a kind of step. See `Programs` in
// core/listings/listing.ts.

import type { Listing } from '../../core/listings/listing.ts';
import { createListingParts } from '../items/listing-parts.ts';

export const listing: Listing = {
  programs(search) {
    const parts = createListingParts(search);
    return {
      pseudocode: `
function solve(i)
?all   if every item is decided, print chosen and return @solution
?first   if every item is decided, print chosen and return true @solution
  for each take in [true, false]
    if take, add items[i] to chosen @place
?all     solve(i + 1) @recurse
?first     if solve(i + 1), return true @recurse
    if take, remove items[i] from chosen @backtrack
?first   return false @return

${parts.pseudocodeEnd}`,

      python: `
def solve(i):
    if i == len(items):
        print(chosen) @solution
?all         return
?first         return True
    for take in (True, False):
        if take: chosen.append(items[i]) @place
?all         solve(i + 1) @recurse
?first         if solve(i + 1): return True @recurse
        if take: chosen.pop() @backtrack
?first     return False @return

${parts.pythonEnd}`,

      typescript: `
?all function solve(i: number): void {
?first function solve(i: number): boolean {
  if (i === items.length) {
    console.log(chosen); @solution
?all     return;
?first     return true;
  }
  for (const take of [true, false]) {
    if (take) chosen.push(items[i]); @place
?all     solve(i + 1); @recurse
?first     if (solve(i + 1)) return true; @recurse
    if (take) chosen.pop(); @backtrack
  }
?first   return false; @return
}

${parts.typescriptEnd}`,

      java: `
${parts.javaStart}

  static ${parts.javaType} solve(int i) {
    if (i == items.length) {
      System.out.println(chosen); @solution
?all       return;
?first       return true;
    }
    for (boolean take : List.of(true, false)) {
      if (take) chosen.add(items[i]); @place
?all       solve(i + 1); @recurse
?first       if (solve(i + 1)) return true; @recurse
      if (take) chosen.remove(chosen.size() - 1); @backtrack
    }
?first     return false; @return
  }

${parts.javaEnd}`,

      cpp: `
${parts.cppStart}

${parts.cppType} solve(size_t i) {
  if (i == items.size()) {
    print(); @solution
?all     return;
?first     return true;
  }
  for (bool take : {true, false}) {
    if (take) chosen.push_back(items[i]); @place
?all     solve(i + 1); @recurse
?first     if (solve(i + 1)) return true; @recurse
    if (take) chosen.pop_back(); @backtrack
  }
?first   return false; @return
}

${parts.cppEnd}`,
    };
  },
};
