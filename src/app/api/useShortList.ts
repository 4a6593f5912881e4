import { useState } from 'react';
import type { SWRResponse } from 'swr';
import { useSession } from '../session/session';
import type { CallFailure } from './request';
import { useApi } from './useApi';

const LIMIT = '200';

interface ShortList<T> {
  call: SWRResponse<T, CallFailure>;
  search: string;
  /** Only when the list is too long to be sent whole. */
  onSearch?: (text: string) => void;
}

/** Reads the start of a list of people. A server that gives no token knows only the whole. */
export function useShortList<T extends { hasMore?: boolean }>(path: string): ShortList<T> {
  const { token } = useSession();
  const [search, setSearch] = useState<string>();
  const query = new URLSearchParams({ limit: LIMIT, ...(search && { search }) });
  const call = useApi<T>(token ? `${path}?${query}` : path, { keepPreviousData: true });
  const isLong = call.data?.hasMore || search !== undefined;
  return { call, search: search ?? '', onSearch: isLong ? setSearch : undefined };
}
