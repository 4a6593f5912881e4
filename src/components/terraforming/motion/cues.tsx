import { PARAMETERS } from '../../../catalogue/terraforming/vocabulary';
import type { Words } from '../../../catalogue/terraforming/words';
import type { Id } from '../../../protocol/action';
import type { TerraformingState } from '../../../protocol/terraforming';
import { type Cue, entriesBetween, type Spot } from '../../motion/cues';
import { GameCard } from '../GameCard/GameCard';
import { generationTitle, idsIn } from '../view';
import { addedTo, type Change, hasProduced } from './change';
import { gainsIn, incomeIn } from './gains';

const PLAYS = ['plays', 'playsPrelude', 'leads'];
const USES = ['activates', 'reactivates', 'playsFirstAction'];
const SECONDS_BETWEEN_CARDS = 0.1;

function travel(card: Id, to: Spot, delay = 0): Cue {
  return { kind: 'travel', from: `card:${card}`, to, delay, piece: <GameCard id={card} /> };
}

/** My cards go to the table, the others' are held up, and a project is ringed. */
function movesIn({ entries, me }: Change): Cue[] {
  return entries.flatMap(({ userId: by, card, phrase }): Cue | Cue[] => {
    const { key = '', args } = phrase ?? {};
    if (typeof args?.project === 'string')
      return { kind: 'mark', at: `project:${args.project}`, by };
    if (by === undefined || card === undefined || ![...PLAYS, ...USES].includes(key)) return [];
    // Away from Mars, where its tile may be dropping.
    if (by !== me) return { kind: 'show', by, at: 'journal', piece: <GameCard id={card} /> };
    if (USES.includes(key)) return { kind: 'mark', at: `action:${card}`, by };
    return travel(card, [`action:${card}`, `played:${me}`, 'mine']);
  });
}

/** A card that I draft or buy goes to my side, and one that I draw falls into my hand. */
function arrivalsIn({ before, after, me }: Change): Cue[] {
  const [drafted, held] = [idsIn(before.drafted?.[me]), idsIn(before.hands?.[me])];
  const arrivals = [
    ...idsIn(after.drafted?.[me]).filter((id) => !drafted.includes(id)),
    ...idsIn(after.hands?.[me]).filter((id) => !held.includes(id)),
  ];
  return arrivals.map((id, index) => {
    const delay = index * SECONDS_BETWEEN_CARDS;
    return drafted.includes(id) || before.state === 'DRAFT'
      ? travel(id, `held:${id}`, delay)
      : { kind: 'drop', at: `held:${id}`, delay, sound: 'card' };
  });
}

function marsIn({ was, is, entries }: Change): Cue[] {
  // An ocean has no owner.
  const placer = (cell: string): string | undefined =>
    is.tiles[cell]?.owner ?? entries.find(({ phrase }) => phrase?.args?.cell === cell)?.userId;
  const marks = (spot: string, field: 'claims' | 'milestones' | 'awards'): Cue[] =>
    addedTo(was[field], is[field]).map((id) => ({
      kind: 'mark',
      at: `${spot}:${id}`,
      by: is[field][id],
    }));
  return [
    ...addedTo(was.tiles, is.tiles).map((cell): Cue => ({
      kind: 'drop',
      at: `tile:${cell}`,
      by: placer(cell),
    })),
    ...marks('cell', 'claims'),
    ...marks('goal', 'milestones'),
    ...marks('goal', 'awards'),
    ...PARAMETERS.filter((name) => is.parameters[name] > was.parameters[name]).map((name): Cue => ({
      kind: 'mark',
      at: `scale:${name}`,
    })),
  ];
}

function momentIn(t: Words, change: Change): Cue[] {
  const { was, is } = change;
  const begins = (stage: typeof is.stage): boolean => is.stage === stage && was.stage !== stage;
  const title = begins('government')
    ? t('government.title')
    : (is.generation > was.generation || begins('greeneries')) && generationTitle(t, is);
  if (!title) return [];
  return [
    {
      kind: 'moment',
      title,
      ...(hasProduced(change) && { detail: incomeIn(change), sound: 'coins' }),
    },
  ];
}

/** What to show `me` of the change from one state to the next. */
export function cuesBetween(
  t: Words,
  before: TerraformingState,
  after: TerraformingState,
  me: string,
): Cue[] {
  const [was, is] = [before.board, after.board];
  if (!was || !is) return [];
  const change = { before, after, was, is, me, entries: entriesBetween(before, after) };
  return [
    ...movesIn(change),
    ...arrivalsIn(change),
    ...marsIn(change),
    ...gainsIn(change),
    ...momentIn(t, change),
  ];
}
