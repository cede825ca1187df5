import { createContext } from 'svelte';
import type { Feature } from '../feature.ts';
import type { Session } from '../session.svelte.ts';
import type { Theme } from './theme.svelte.ts';

export const [getSession, setSession] = createContext<Session>();
export const [getFeatures, setFeatures] = createContext<readonly Feature[]>();
export const [getTheme, setTheme] = createContext<Theme>();
