import { createContext } from 'svelte';
import type { Session } from '../../app/session.svelte.ts';
import type { Look } from './look.svelte.ts';

export const [getSession, setSession] = createContext<Session>();
export const [getLook, setLook] = createContext<Look>();
