import { csvFormat } from 'd3-dsv';
import { growthOf, shareUnvisited, type ComparedStats, type Stats } from './stats.ts';
import type { Measure } from './overlay/difference.ts';
import { writeSquares } from '../../shell/routing/write-link.ts';

export const statsCsv = (rows: readonly Partial<Stats>[]): string =>
  `${csvFormat(rows.map((row) => (row.profile ? { ...row, profile: row.profile.join(' ') } : row)))}\n`;

export function comparisonCsv(rows: readonly ComparedStats[], measure: Measure): string {
  return statsCsv(
    rows.map((row) => {
      const growth = growthOf(row, rows, measure);
      const { given, blocked, ...stats } = row;
      return {
        ...stats,
        growth_of: measure,
        growth_from_n: growth?.from,
        growth: growth?.factor,
        share_unvisited: shareUnvisited(row),
        given: writeSquares(given),
        blocked: writeSquares(blocked),
      };
    }),
  );
}
