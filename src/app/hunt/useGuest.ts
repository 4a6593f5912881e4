import { useEffect, useEffectEvent, useState } from 'react';
import type { HuntCredentials, HuntLoginAnswer, HuntUser } from '../../protocol/hunt';
import { stored } from '../storage';
import { callHunt, failureText, isRefusal, withAddresses } from './calls';

const saved = stored<HuntCredentials>('localStorage', 'tablee.hunt');

export interface Guest {
  user: HuntUser;
  credentials: HuntCredentials;
}

interface GuestState {
  guest?: Guest;
  /** The saved login is being tried. */
  isResuming?: boolean;
  error?: string;
}

interface GuestSession extends GuestState {
  login: (credentials: HuntCredentials) => void;
  logout: () => void;
  update: (user: HuntUser) => void;
}

async function logIn({ username, password }: HuntCredentials): Promise<GuestState> {
  try {
    const { user, token } = await callHunt<HuntLoginAnswer>('/login', { username, password });
    // The password is saved only for a server that gives no token.
    const credentials = { username, password: token ?? password };
    saved.write(credentials);
    return { guest: { user: withAddresses(user), credentials } };
  } catch (error) {
    if (!isRefusal(error)) return { error: failureText(error) };
    saved.write(undefined);
    return { error: 'Invalide' };
  }
}

/** The hunt's own login, which is resumed when the page loads. */
export function useGuest(): GuestSession {
  const [state, setState] = useState<GuestState>(() => ({ isResuming: !!saved.read() }));
  const login = (credentials: HuntCredentials): void => void logIn(credentials).then(setState);
  const resume = useEffectEvent(login);
  useEffect(() => {
    const credentials = saved.read();
    if (credentials) resume(credentials);
  }, []);
  return {
    ...state,
    login,
    logout() {
      saved.write(undefined);
      setState({});
    },
    update: (user) =>
      setState(({ guest }) => ({ guest: guest && { ...guest, user: withAddresses(user) } })),
  };
}
