import { cardOf } from '../../../../src/catalogue/throughTheAges/cards';
import { RESIGNATION_AWARD } from '../../../../src/catalogue/throughTheAges/figures';
import { say } from '../../../../src/catalogue/throughTheAges/phrases';
import { note } from '../../../engine/journal';
import { partnerIn } from '../civilisation/estate';
import { newPlayer } from '../civilisation/founding';
import { endPacts } from '../civilisation/powers';
import { discardMilitary } from '../decks';
import { type Ages, type Player, playerAt, seatsInPlay } from '../state';
import { gain } from '../transfers';

/** The cards that a player has in the open, without those printed on the board. */
export function cardsShown({
  civilHand,
  workers,
  government,
  leader,
  specials,
  wonders,
  site,
  colonies,
}: Player): string[] {
  const developed = [...Object.keys(workers), government].filter((card) => cardOf(card).level > 0);
  return [
    civilHand,
    developed,
    leader ?? [],
    specials,
    wonders.map(({ card }) => card),
    site?.card ?? [],
    colonies,
  ].flat();
}

/** The seat keeps its culture, and nothing else. */
export function resign(draft: Ages, seat: number): void {
  const player = playerAt(draft, seat);
  note(draft, seat, say('resigns'));
  endPacts(draft, (pact) => partnerIn(pact, seat) !== undefined);
  for (const { card, by, on } of draft.wars.splice(0)) {
    if (on !== seat) draft.wars.push({ card, by, on });
    else {
      draft.gone.push(card);
      gain(draft, { seat: by, source: card }, { culture: RESIGNATION_AWARD });
    }
  }
  discardMilitary(draft, player, player.militaryHand);
  draft.gone.push(...cardsShown(player));
  const { culture, cultureFrom } = player;
  const left = seatsInPlay(draft).length - 1;
  draft.players[seat] = {
    ...newPlayer(player),
    culture,
    cultureFrom,
    resignedAfter: draft.players.length - left - 1,
  };
  draft.tasks = left > 1 ? [{ seat, step: { kind: 'passTurn' } }] : [];
  if (left === 1) draft.isOver = true;
}
