import { DEFAULT_LINK, type Link } from '../../shell/routing/route.ts';
import { isLinkKey, readLink } from '../../shell/routing/read-link.ts';
import { writeLink } from '../../shell/routing/write-link.ts';
import { tokensOf, within, withoutEntities } from './markdown.ts';

interface Written {
  moment: string;
  caption: string;
}

/** The keys that belong to whoever plays a lesson, and not to its stops. */
const PLAYERS_OWN = { lesson: undefined, stop: undefined, layout: DEFAULT_LINK.layout };

const fragmentOf = (href: string) => /#(.*)/.exec(withoutEntities(href))?.[1];

export function isMoment(href: string): boolean {
  const fragment = fragmentOf(href);
  return (
    fragment === '' ||
    [...new URLSearchParams(fragment)].some(([key, value]) => value && isLinkKey(key))
  );
}

/** The first link to a Queenscope fragment. */
export function momentLinkIn(markdown: string): { raw: string; href: string } | undefined {
  for (const token of within(tokensOf(markdown)))
    if (token.type === 'link' && isMoment(token.href)) return token;
  return undefined;
}

/** The moment that a stop shows, and what is wrong with it. */
export function momentOf({ moment, caption }: Written): { link?: Link; fault?: string } {
  const found = momentLinkIn(moment || caption);
  if (!found) return { fault: 'It has no link to a moment, such as [Show](#n=4&step=10).' };
  const { link, problems } = readLink(fragmentOf(found.href)!);
  const hasSlip = tokensOf(caption).some(
    ({ type, raw }) => type === 'paragraph' && /^##[^#\s]/m.test(raw),
  );
  if (hasSlip)
    problems.push('A line of it starts with ## and no space, so that line begins no stop.');
  return { link: { ...link, ...PLAYERS_OWN }, fault: problems.join(' ') || undefined };
}

/** The stop with another moment. A link inside its caption keeps its words. */
export function withMoment<Stop extends Written>(stop: Stop, link: Link): Stop {
  const href = `#${writeLink({ ...link, ...PLAYERS_OWN })}`;
  const part = stop.moment ? 'moment' : 'caption';
  const old = momentLinkIn(stop[part]);
  if (!old) return { ...stop, moment: `[Show](${href})` };
  const words = /^\[.*\](?=\()/s.exec(old.raw)?.[0] ?? '[Show]';
  return { ...stop, [part]: stop[part].replace(old.raw, () => `${words}(${href})`) };
}

/** A stop plays if its link has a speed, or a range that ends later. Predict goes at the student's pace. */
export const plays = (link: Link): boolean =>
  link.view === 'explore'
    ? link.mode === 'watch' &&
      (link.speed !== undefined || (link.to ?? 0) > Math.max(link.step, link.from))
    : link.speed !== undefined;

/** Such as "Stop 3, “Growth”: …", for each stop that is faulty. */
export const faultsIn = (stops: readonly (Written & { title: string })[]): string[] =>
  stops.flatMap((stop, at) => {
    const { fault } = momentOf(stop);
    return fault ? `Stop ${at + 1}${stop.title && `, “${stop.title}”`}: ${fault}` : [];
  });
