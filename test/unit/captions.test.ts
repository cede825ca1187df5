import { expect, test } from 'vitest';
import { parseCaption } from '../../src/features/lessons/caption.ts';
import { readLesson } from '../../src/features/lessons/lesson.ts';
import { childTokens, lexMarkdown } from '../../src/features/lessons/markdown.ts';

/** Gives the text that is drawn, with emphasis in angle brackets. */
function render(token) {
  const text = childTokens(token).length ? childTokens(token).map(render).join('') : token.text;
  return token.type === 'em' || token.type === 'strong' ? `<${text}>` : text;
}

test.each([
  ['2*3*4', '2*3*4'],
  ['n*(n-1)*(n-2)*2', 'n*(n-1)*(n-2)*2'],
  ['2**3 and 2**4', '2**3 and 2**4'],
  ['*all* of n*n, (**both**)', '<all> of n*n, (<both>)'],
  ['the *n*th of **M**RV', 'the <n>th of <M>RV'],
  ['这是*重点*', '这是<重点>'],
])('%s is shown as %s', (markdown, shown) => {
  expect(lexMarkdown(markdown).map(render)).toEqual([shown]);
});

test.each([
  ['Why?\nAnswer: a', ['Why?'], ['Answer: a']],
  ['> Why?\n> **Answer:** a', ['Why?'], ['<Answer:> a']],
  ['1. Why?\n   Answer: a', ['Why?'], ['Answer: a']],
  ['Why?\n\nAnswer: a\n\nb\n\n- c', ['Why?'], ['Answer: a', 'b', 'c']],
  ['> Answer: a\n\n> b\n\nPlay on.', ['Play on.'], ['Answer: a', 'b']],
  ['Why?\nAnswer: a\n\nb\n\nHow?\nAnswer: c', ['Why?', 'How?'], ['Answer: a', 'b', 'Answer: c']],
  ['Think of an\nanswer. Then play.', ['Think of an\nanswer. Then play.'], []],
  ['```\nx\nAnswer: 4\n```', ['x\nAnswer: 4'], []],
])('%j shows %j and hides %j', (markdown, shown, answer) => {
  const caption = parseCaption(markdown);
  expect([caption.shown.map(render), caption.answer.map(render)]).toEqual([shown, answer]);
});

test('an answer in the opening does not hide the first stop’s caption', () => {
  expect(parseCaption('Answer: a', 'Look.').shown.map(render)).toEqual(['Look.']);
});

test.each([
  ['*', '*', 20_000],
  ['_', '_', 20_000],
  ['*a ', ' a*', 9000],
  ['![', '](b)', 9000],
  ['*', '*', 190],
])('%j and %j, each %i times around a word, stay shallow', (open, close, count) => {
  const caption = `${open.repeat(count)}word${close.repeat(count)}`;
  const [stop] = readLesson(`## One\n\n[Show](#n=4)\n\n${caption}`).stops;
  const depthOf = (token) => 1 + Math.max(0, ...childTokens(token).map(depthOf));
  const [paragraph] = parseCaption(stop.caption).shown;
  expect(depthOf(paragraph)).toBeLessThanOrEqual(10);
  expect(render(paragraph)).toContain('word');
});
