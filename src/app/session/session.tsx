import {
  createContext,
  type ReactElement,
  type ReactNode,
  useContext,
  useEffect,
  useState,
} from 'react';
import useSWR, { useSWRConfig } from 'swr';
import type { User } from '../../protocol/rest';
import { request } from '../api/request';
import { type SavedSignIn, savedSignIn, SIGN_IN_KEY, signIn, signInAgain } from './savedSignIn';

/** How often someone who may not play yet asks whether that has changed. */
const ACCESS_POLL_MS = 2000;

export interface Session {
  /** `checking` and `unreachable` mean that a saved sign-in has not been confirmed yet. */
  status: 'checking' | 'unreachable' | 'signedIn' | 'signedOut';
  user?: User;
  token?: string;
  /** Known only on a server that gives no token. */
  password?: string;
  signIn: (email: string, password: string) => Promise<void>;
  signOut: () => void;
  /** Changes the user here, without asking the server. */
  update: (changes: Partial<User>) => void;
  /** Asks the server again who the user is. */
  refresh: () => void;
}

const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error('useSession needs a SessionProvider');
  return session;
}

/** For the routes behind a guard. */
export function useUser(): User {
  const { user } = useSession();
  if (!user) throw new Error('useUser needs a guarded route');
  return user;
}

export function SessionProvider({ children }: { children: ReactNode }): ReactElement {
  const [saved, setSaved] = useState(savedSignIn.read);
  const cache = useSWRConfig();

  function save(next: SavedSignIn | undefined): void {
    savedSignIn.write(next);
    setSaved(next);
  }

  const {
    data: user,
    error,
    mutate,
  } = useSWR(saved ? ['session', saved] : null, ([, key]) => signInAgain(key), {
    revalidateIfStale: false,
    revalidateOnFocus: saved?.token !== undefined,
    errorRetryInterval: 1000,
    refreshInterval: (latest) =>
      saved?.token && latest && !latest.canPlay7wonders ? ACCESS_POLL_MS : 0,
    onSuccess: (latest) => latest === null && save(undefined),
  });

  // Signing in or out in one tab does the same in the others.
  useEffect(() => {
    const follow = ({ key }: StorageEvent): void => {
      if (key === SIGN_IN_KEY || key === null) setSaved(savedSignIn.read());
    };
    window.addEventListener('storage', follow);
    return () => window.removeEventListener('storage', follow);
  }, []);

  const session: Session = {
    status: user
      ? 'signedIn'
      : !saved || user === null
        ? 'signedOut'
        : error
          ? 'unreachable'
          : 'checking',
    user: user ?? undefined,
    token: saved?.token,
    password: saved?.password,
    async signIn(email, password) {
      const fresh = await signIn(email, password);
      await cache.mutate(['session', fresh.saved], fresh.user, { revalidate: false });
      save(fresh.saved);
    },
    signOut() {
      if (saved?.token)
        request('POST', '/userinfo/logout', { token: saved.token }).catch(console.error);
      save(undefined);
    },
    update: (changes) =>
      void mutate((current) => current && { ...current, ...changes }, { revalidate: false }),
    refresh: () => void mutate(),
  };
  return <SessionContext value={session}>{children}</SessionContext>;
}
