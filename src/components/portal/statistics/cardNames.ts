import type { CardIds } from '../../../protocol/statistics';
import { useGameWords } from '../text/gameWords';

/** Gives the name of a card or a corporation in the reader's language, when its id was sent too. */
export function useCardName(ids: CardIds = {}): (name: string) => string {
  const { words } = useGameWords('terraforming');
  return (name) => words?.find(`card.${ids[name]}`) ?? name;
}
