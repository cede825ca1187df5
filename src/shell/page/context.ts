import { createContext } from 'svelte';
import type { Session } from '../session.svelte.ts';
import type { Theme } from './theme.svelte.ts';

export const [getSession, setSession] = createContext<Session>();
export const [getTheme, setTheme] = createContext<Theme>();
