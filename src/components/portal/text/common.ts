import { readName } from '../../../catalogue/common/names';
import { scoreUnitOf } from '../../../catalogue/games';
import { usePortalText } from '../../language/catalogue';
import { COMMON_TEXT } from '../../ui/text';

/** Gives a username as the reader knows it: those of bots and removed accounts are translated. */
export function usePlayerName(): (username: string) => string {
  const t = usePortalText(COMMON_TEXT);
  return (username) => readName(t, username);
}

/** Gives a score with what its game counts: "15 cities". */
export function useScoreText(): (gamekey: string, count: number) => string {
  const t = usePortalText(COMMON_TEXT);
  return (gamekey, count) => t(`score.${scoreUnitOf(gamekey)}`, { count });
}
