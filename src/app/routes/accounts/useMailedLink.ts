import { useSearchParams } from 'react-router-dom';

/** What a mailed link carries; undefined when a part is missing. */
export function useMailedLink(): { userId: string; verifyToken: string } | undefined {
  const [query] = useSearchParams();
  const [userId, verifyToken] = [query.get('userId'), query.get('verifyToken')];
  return userId && verifyToken ? { userId, verifyToken } : undefined;
}
