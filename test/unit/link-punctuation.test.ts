import { expect, test } from 'vitest';
import { readLink } from '../../src/shell/routing/read-link.ts';

test.each([
  'lesson=tour',
  'lesson=1.U1Z4NH-_',
  'lesson=tour&stop=3',
  'view=homework&homework=1.trace.6.backtrack.1',
  'view=homework&homework=1.trace.6.backtrack.1&numbering=chess',
  'view=lab&program=q1Yq_S-',
])('#%s opens with a sentence’s punctuation after it', (fragment) => {
  const { link: route } = readLink(fragment);
  for (const end of ['.', ',', ').', '!', '?', ';', '...', '%22', '%3E', '%E2%80%9D.', '。', '%20'])
    expect(readLink(fragment + end), end).toEqual({ link: route, otherViews: [], problems: [] });
});
