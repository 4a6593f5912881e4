import { roman } from '../../../catalogue/roman';
import { placeOf, shieldsOf } from '../../../catalogue/sevenWonders/city';
import type { City, SevenWondersState } from '../../../protocol/sevenWonders';
import type { LogEntry } from '../../../protocol/state';
import { colorOf } from '../../frame/players';
import { type Cue, endsGame, entriesBetween, type Spot } from '../../motion/cues';
import { GameCard } from '../GameCard/GameCard';
import type { TableText } from '../table/text';
import { cityOf } from '../view';
import { CardBack, CardTop, Purse, Unit } from './flying';
import { battlesIn, War } from './War';

/** In seconds. Cards land, then coins change hands, then the borders are fought over. */
const WHEN = { landing: 0.55, trade: 0.7, figures: 1.2, war: 1.5, tokens: 2 };
const STAGGER = 0.06;

/** One city, on each side of a change. */
interface Change {
  was: City;
  city: City;
}

const added = (was: string[], now: string[]): string[] => now.filter((id) => !was.includes(id));
const builtIn = ({ was, city }: Change): string[] =>
  added([...was.cards, ...was.leaders], [...city.cards, ...city.leaders]);
const stageOf = ({ userId, stages }: City): string[] => [
  `stage:${userId}:${stages}`,
  `wonder:${userId}`,
];

/** My card leaves my hand for my city, my wonder, or the coins that it is sold for. */
function myCard(change: Change, entries: LogEntry[]): Cue[] {
  const { was, city } = change;
  const { userId } = city;
  const travel = (id: LogEntry['card'], to: Spot): Cue => ({
    kind: 'travel',
    // A phone that was waiting showed no hand, so the card appears on the wonder.
    from: [`hand:${id}`, 'chosen', 'hand', `wonder:${userId}`],
    to,
    piece: id === undefined ? <CardBack /> : <GameCard id={id} thumbnail />,
  });
  const sold = entries.filter(
    (entry) => entry.userId === userId && entry.phrase?.key === 'discardsThis',
  );
  return [
    ...builtIn(change).map((id) =>
      travel(id, [`card:${userId}:${id}`, `wonder:${userId}`, `coins:${userId}`]),
    ),
    ...(city.stages > was.stages ? [travel(undefined, [...stageOf(city), `coins:${userId}`])] : []),
    ...sold.map(({ card }) => travel(card, `coins:${userId}`)),
  ];
}

/** Where a city is drawn in short, or only as my neighbour, the card's name rises there instead. */
function landings(
  state: SevenWondersState,
  change: Change,
  delay: number,
  side: string | undefined,
): Cue[] {
  const { was, city } = change;
  const by = city.userId;
  const cues = builtIn(change).flatMap((id): Cue[] => [
    { kind: 'drop', at: `card:${by}:${id}`, by, delay },
    {
      kind: 'gain',
      amount: 1,
      unit: <CardTop id={id} builder={colorOf(state, by)} />,
      at: side ? `beside:${side}` : `far:${by}`,
      delay,
    },
  ]);
  if (city.stages > was.stages) cues.push({ kind: 'drop', at: stageOf(city), by, delay });
  for (const id of added(was.buried, city.buried))
    cues.push({ kind: 'mark', at: [`card:${by}:${id}`, `wonder:${by}`], by });
  return cues;
}

function trades(entries: LogEntry[]): Cue[] {
  return entries.flatMap(({ phrase }): Cue[] => {
    if (phrase?.key !== 'paysNeighbour') return [];
    const { buyer, seller, coins } = phrase.args ?? {};
    const [from, to] = [`coins:${String(buyer)}`, `coins:${String(seller)}`];
    return [
      { kind: 'travel', from, to, piece: <Purse coins={Number(coins)} />, delay: WHEN.trade },
    ];
  });
}

function figures({ was, city }: Change, delay: number): Cue[] {
  const amounts = { coins: city.coins - was.coins, shields: shieldsOf(city) - shieldsOf(was) };
  return (['coins', 'shields'] as const)
    .filter((name) => amounts[name] !== 0)
    .map((name, index) => ({
      kind: 'gain',
      amount: amounts[name],
      unit: <Unit of={name} />,
      at: `${name}:${city.userId}`,
      // The two figures stand side by side, and would hide each other.
      delay: delay + index * WHEN.figures,
    }));
}

function tokens({ was, city: { userId, tokens: won } }: Change): Cue[] {
  return won.slice(was.tokens.length).map((_points, index) => ({
    kind: 'drop',
    at: `token:${userId}:${was.tokens.length + index}`,
    by: userId,
    delay: WHEN.tokens,
  }));
}

/** What to show of a change, to the viewer `userId`. */
export function cuesBetween(
  before: SevenWondersState,
  after: SevenWondersState,
  userId: string,
  words: TableText,
): Cue[] {
  if (!before.board || !after.board) return [];
  const { cities, age } = after.board;
  const entries = entriesBetween(before, after);
  const changes = cities.map((city) => ({
    city,
    was: cityOf({ state: before, userId: city.userId }) ?? city,
  }));
  const seat = cities.findIndex((city) => city.userId === userId);
  const mine = changes[seat];
  const place = mine && placeOf(cities, seat);
  const sideOf = (city: City): string | undefined =>
    (['left', 'right'] as const).find((side) => place?.[side] === city);
  const paid = trades(entries);

  const cues = [
    ...(mine ? myCard(mine, entries) : []),
    ...changes.flatMap((change, index) =>
      landings(
        after,
        change,
        change === mine ? WHEN.landing : index * STAGGER,
        sideOf(change.city),
      ),
    ),
    ...paid,
    ...changes.flatMap((change) => figures(change, paid.length > 0 ? WHEN.figures : WHEN.trade)),
    ...changes.flatMap(tokens),
  ];
  const fought = before.board.age;
  const isNewAge = age > fought;
  if (fought > 0 && (isNewAge || endsGame(before, after)))
    cues.push({
      kind: 'moment',
      title: words('moment.war', { age: roman(fought) }),
      detail: <War state={after} userId={userId} battles={battlesIn(entries, fought)} />,
      // At the end of the game, the final count is waiting.
      delay: isNewAge ? WHEN.war : 0,
      sound: 'war',
    });
  else if (mine && mine.city.coins > mine.was.coins && cues[0]) cues[0].sound = 'coins';
  if (isNewAge) cues.push({ kind: 'moment', title: words('moment.age', { age: roman(age) }) });
  return cues;
}
