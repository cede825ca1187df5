import { joinSources } from './join-sources.ts';

const SOURCES = import.meta.glob<string>('./*.java', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The text of Queenscope.java, the one file that a student needs to record a Java program. */
export const JAVA_RECORDER: string = joinSources(Object.values(SOURCES));
