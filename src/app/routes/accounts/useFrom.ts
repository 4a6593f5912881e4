import { useSearchParams } from 'react-router-dom';
import { queryString } from '../../api/queryString';
import { localPath } from '../../paths';

/** Where the visitor was going, and the query string that passes it on to another account page. */
export function useFrom(): { from: string | undefined; query: string } {
  const from = localPath(useSearchParams()[0].get('from'));
  return { from, query: queryString({ from }) };
}
