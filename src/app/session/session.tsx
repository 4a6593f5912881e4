import {
  createContext,
  type ReactElement,
  type ReactNode,
  useContext,
  useEffect,
  useState,
} from 'react';
import useSWR, { useSWRConfig } from 'swr';
import type { AccountEvent } from '../../components/portal/accounts/AccountNews/AccountNews';
import type { GuestAnswer } from '../../protocol/invitation';
import type { User } from '../../protocol/rest';
import { codeOf, watchTokenRefusals } from '../api/request';
import { forgetUnownedGuest } from '../hunt/savedGuest';
import { forgetPersonalValues } from '../storage';
import {
  ME_PATH,
  type SavedSignIn,
  savedSignIn,
  SIGN_IN_KEY,
  signIn,
  signInAgain,
} from './savedSignIn';
import { useRevocations } from './useRevocations';

/** How often someone who may not play yet asks whether that has changed. */
const ACCESS_POLL_MS = 2000;

export interface Session {
  /** `checking` and `unreachable` mean that a saved sign-in has not been confirmed yet. */
  status: 'checking' | 'unreachable' | 'signedIn' | 'signedOut';
  user?: User;
  /** The code of the failure that makes it `unreachable`. */
  error?: string;
  /** What last happened to the account, until the user has seen it. */
  news?: AccountEvent;
  token?: string;
  /** Known only on a server that gives no token. */
  password?: string;
  announce: (news: AccountEvent | undefined) => void;
  signIn: (email: string, password: string) => Promise<User>;
  /** Signs in as the guest that the server has just made, or moved here. */
  adopt: (guest: GuestAnswer) => Promise<User>;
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
  const [news, setNews] = useState<AccountEvent>();
  const revocations = useRevocations();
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
      saved?.token && latest && !latest.canPlay7wonders && !latest.invited ? ACCESS_POLL_MS : 0,
    onSuccess(latest) {
      if (latest !== null) return;
      save(undefined);
      setNews('expired');
    },
  });

  useEffect(() => {
    watchTokenRefusals((path) => path !== ME_PATH && void mutate());
    return () => watchTokenRefusals(undefined);
  }, [mutate]);

  // Signing in or out in one tab does the same in the others.
  useEffect(() => {
    const follow = ({ key }: StorageEvent): void => {
      if (key === SIGN_IN_KEY || key === null) setSaved(savedSignIn.read());
    };
    window.addEventListener('storage', follow);
    return () => window.removeEventListener('storage', follow);
  }, []);

  async function begin(fresh: { user: User; saved: SavedSignIn }): Promise<User> {
    await cache.mutate(['session', fresh.saved], fresh.user, { revalidate: false });
    forgetUnownedGuest();
    save(fresh.saved);
    setNews(undefined);
    return fresh.user;
  }

  const session: Session = {
    status: user
      ? 'signedIn'
      : !saved || user === null
        ? 'signedOut'
        : error
          ? 'unreachable'
          : 'checking',
    user: user ?? undefined,
    error: error && codeOf(error),
    news: news ?? (revocations.isOwed && !saved ? 'signOutOwed' : undefined),
    announce: setNews,
    token: saved?.token,
    password: saved?.password,
    signIn: async (email, password) => begin(await signIn(email, password)),
    adopt: ({ token, gamekey, gameId, ...guest }) => begin({ user: guest, saved: { token } }),
    signOut() {
      if (saved?.token) revocations.add(saved.token);
      save(undefined);
      setNews(undefined);
      forgetPersonalValues();
    },
    update: (changes) =>
      void mutate((current) => current && { ...current, ...changes }, { revalidate: false }),
    refresh: () => void mutate(),
  };
  return <SessionContext value={session}>{children}</SessionContext>;
}
