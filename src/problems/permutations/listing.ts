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
function solve(position)
?all   if every position is filled, print chosen and return @solution
?first   if every position is filled, print chosen and return true @solution
  for each item in items
    if item is not in chosen @check
      add item to chosen @place
?all       solve(position + 1) @recurse
?first       if solve(position + 1), return true @recurse
      remove item from chosen @backtrack
?first   return false @return

${parts.pseudocodeEnd}`,

      python: `
def solve(position):
    if position == len(items):
        print(chosen) @solution
?all         return
?first         return True
    for item in items:
        if item not in chosen: @check
            chosen.append(item) @place
?all             solve(position + 1) @recurse
?first             if solve(position + 1): return True @recurse
            chosen.pop() @backtrack
?first     return False @return

${parts.pythonEnd}`,

      typescript: `
?all function solve(position: number): void {
?first function solve(position: number): boolean {
  if (position === items.length) {
    console.log(chosen); @solution
?all     return;
?first     return true;
  }
  for (const item of items) {
    if (chosen.includes(item)) continue; @check
    chosen.push(item); @place
?all     solve(position + 1); @recurse
?first     if (solve(position + 1)) return true; @recurse
    chosen.pop(); @backtrack
  }
?first   return false; @return
}

${parts.typescriptEnd}`,

      java: `
${parts.javaStart}

  static ${parts.javaType} solve(int position) {
    if (position == items.length) {
      System.out.println(chosen); @solution
?all       return;
?first       return true;
    }
    for (String item : items) {
      if (chosen.contains(item)) continue; @check
      chosen.add(item); @place
?all       solve(position + 1); @recurse
?first       if (solve(position + 1)) return true; @recurse
      chosen.remove(chosen.size() - 1); @backtrack
    }
?first     return false; @return
  }

${parts.javaEnd}`,

      cpp: `
${parts.cppStart}

${parts.cppType} solve(size_t position) {
  if (position == items.size()) {
    print(); @solution
?all     return;
?first     return true;
  }
  for (const string& item : items) {
    if (count(chosen.begin(), chosen.end(), item)) continue; @check
    chosen.push_back(item); @place
?all     solve(position + 1); @recurse
?first     if (solve(position + 1)) return true; @recurse
    chosen.pop_back(); @backtrack
  }
?first   return false; @return
}

${parts.cppEnd}`,
    };
  },
};
