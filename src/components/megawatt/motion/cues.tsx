import { HOUSE_COSTS } from '../../../catalogue/megawatt/figures';
import { stepName } from '../../../catalogue/megawatt/words';
import { FUELS, type MegawattState } from '../../../protocol/megawatt';
import type { LogEntry } from '../../../protocol/state';
import { type Cue, entriesBetween, type Spot } from '../../motion/cues';
import { Coin, FuelToken } from '../pieces/pieces';
import { PlantCard } from '../PlantCard/PlantCard';
import { argumentsOf } from '../table/entries';
import type { TableText } from '../table/text';
import type { Text } from '../text';
import { ageOf } from '../view';

interface Viewer {
  userId: string;
  t: Text;
  words: TableText;
}

/** Between two moves that come in one state, in seconds. */
const BEAT = 0.35;
/** Of more moves than this, only the latest are shown. */
const MOST_MOVES = 5;

function money(owner: string, amount: number, from?: Spot): Cue {
  return {
    kind: 'gain',
    amount,
    unit: <Coin />,
    from,
    at: `money:${owner}`,
    sound: amount > 0 ? 'coins' : undefined,
  };
}

function cuesOfMove(entry: LogEntry, by: string, isMine: boolean): Cue[] {
  const { plant, city, fuel = {}, price = 0, income = 0, cities } = argumentsOf(entry);
  const [seat, card] = [`seat:${by}`, `plant:${plant}`];
  const piece = plant !== undefined && <PlantCard price={plant} />;
  switch (entry.phrase?.key) {
    case 'opensAuction':
      return [{ kind: 'mark', at: card, by }];
    case 'raises':
      return [{ kind: 'mark', at: [`bidder:${by}`, card], by }];
    case 'passes':
    case 'folds':
      return isMine ? [] : [{ kind: 'mark', at: `bidder:${by}`, by }];
    case 'buysPlant':
      return [
        isMine
          ? { kind: 'travel', from: card, to: [card, seat, `money:${by}`], piece }
          : { kind: 'show', by, piece },
        money(by, -price),
      ];
    case 'scraps':
    case 'scrapsAndLoses':
      return [{ kind: 'travel', from: card, to: ['pile', 'showcase'], piece }];
    case 'buysFuel':
      return [
        ...FUELS.filter((name) => fuel[name]).map((name, index): Cue => ({
          kind: 'gain',
          amount: fuel[name] ?? 0,
          unit: <FuelToken fuel={name} />,
          from: `fuel:${name}`,
          at: [`stock:${by}`, seat],
          delay: index * BEAT,
        })),
        { ...money(by, -price), sound: 'coins' },
      ];
    case 'builds': {
      const house = `house:${city}:${by}`;
      return [{ kind: 'drop', at: house, by }, money(by, -price, house)];
    }
    case 'powers':
      return [money(by, income, `income:${cities}`)];
    default:
      return [];
  }
}

function cuesOfRound(before: MegawattState, after: MegawattState, { t, words }: Viewer): Cue[] {
  const cues: Cue[] = [];
  const [was, is, step] = [before.board, after.board, ageOf(after)];
  if (!was || !is) return cues;
  if (step && step !== ageOf(before)) {
    const detail = words('moment.step', { step, price: HOUSE_COSTS[step - 1] ?? 0 });
    cues.push({ kind: 'moment', title: stepName(t, step), detail });
  }
  if (entriesBetween(before, after).some(({ phrase }) => phrase?.key === 'reachesEnd'))
    cues.push({ kind: 'moment', title: words('moment.lastRound'), delay: 2 * BEAT });
  if (is.round === was.round) return cues;
  cues.push({ kind: 'moment', title: t('era.round', { round: is.round }), delay: BEAT });
  for (const fuel of FUELS) {
    const amount = is.fuelMarket[fuel] - was.fuelMarket[fuel];
    if (amount > 0)
      cues.push({
        kind: 'gain',
        amount,
        unit: <FuelToken fuel={fuel} />,
        at: `fuel:${fuel}`,
        delay: 2 * BEAT,
      });
  }
  return cues;
}

/** A bid on a plant that has since been sold, and so is no longer where it was bid on. */
function isStaleBid(entry: LogEntry, after: MegawattState): boolean {
  const isBid = entry.phrase?.key === 'opensAuction' || entry.phrase?.key === 'raises';
  return isBid && argumentsOf(entry).plant !== after.board?.auction?.plant;
}

const marketOf = ({ availablePlants = [], futurePlants = [] }: MegawattState): number[] =>
  [...availablePlants, ...futurePlants].map(({ price }) => price);

/** What to show of a change: each move where it happens, the plants drawn, a new round or age. */
export function cuesBetween(before: MegawattState, after: MegawattState, viewer: Viewer): Cue[] {
  const moves = entriesBetween(before, after)
    .filter((entry) => !isStaleBid(entry, after))
    .map((entry) =>
      entry.userId ? cuesOfMove(entry, entry.userId, entry.userId === viewer.userId) : [],
    )
    .filter((cues) => cues.length > 0)
    .slice(-MOST_MOVES);
  const drawn = marketOf(after).filter((plant) => !marketOf(before).includes(plant));
  return [
    ...moves.flatMap((cues, index) =>
      cues.map((cue) => ({ ...cue, delay: (cue.delay ?? 0) + index * BEAT })),
    ),
    ...drawn.slice(0, 3).map((plant): Cue => ({ kind: 'drop', at: `plant:${plant}`, delay: BEAT })),
    ...cuesOfRound(before, after, viewer),
  ];
}
