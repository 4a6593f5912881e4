import type { ReactNode } from 'react';
import { findCard } from '../../../catalogue/terraforming/cards';
import { PARAMETERS, RESOURCES } from '../../../catalogue/terraforming/vocabulary';
import { signed } from '../../../catalogue/terraforming/words';
import type { TerraformingPlayer } from '../../../protocol/terraforming';
import type { Cue } from '../../motion/cues';
import { THING_LOOKS } from '../pieces/looks';
import { Piece, RatingPiece } from '../pieces/pieces';
import { cardInPlay, cardsIn } from '../view';
import { type Change, hasProduced } from './change';
import styles from './motion.module.scss';

type Gain = Cue & { kind: 'gain' };

/** More than these at once cannot be followed. The counters still run. */
const MOST_GAINS = 6;
const SECONDS_APART = 0.35;

const earlier = ({ was }: Change, player: TerraformingPlayer): TerraformingPlayer =>
  was.players.find(({ userId }) => userId === player.userId) ?? player;

/** The new tile, or else the project or the card of my own that was used. */
function causeOf({ entries, me }: Change, owner: string): string[] {
  const own = entries.filter(({ userId }) => userId === owner);
  return [
    ...own.flatMap(({ phrase }) =>
      typeof phrase?.args?.cell === 'string' ? `cell:${phrase.args.cell}` : [],
    ),
    ...own.flatMap(({ phrase, card }) => {
      const project = phrase?.args?.project;
      if (typeof project === 'string') return `project:${project}`;
      return card !== undefined && owner === me ? `action:${card}` : [];
    }),
  ];
}

function gainsOf(change: Change, player: TerraformingPlayer): Gain[] {
  const { userId } = player;
  const { was, is, before, after } = change;
  const old = earlier(change, player);
  const cause = causeOf(change, userId);
  const gain = (amount: number, unit: ReactNode, at: string, from = cause): Gain => ({
    kind: 'gain',
    amount,
    unit,
    at,
    from: amount > 0 ? from : undefined,
  });
  const scales = PARAMETERS.filter((name) => is.parameters[name] > was.parameters[name]);
  return [
    ...RESOURCES.flatMap((name) => {
      const token = <Piece look={THING_LOOKS[name]} />;
      return [
        gain(player.stock[name] - old.stock[name], token, `stock:${userId}:${name}`),
        gain(
          player.production[name] - old.production[name],
          <span className={styles.production}>{token}</span>,
          `production:${userId}:${name}`,
        ),
      ];
    }),
    gain(
      player.rating - old.rating,
      <RatingPiece />,
      `rating:${userId}`,
      scales.map((name) => `scale:${name}`),
    ),
    ...cardsIn(after.played?.[userId]).flatMap(({ value, resources = 0 }) => {
      const holds = findCard(value)?.holds;
      if (!holds) return [];
      const amount = resources - (cardInPlay(before, value)?.resources ?? 0);
      const unit = <Piece look={THING_LOOKS[holds]} />;
      return { kind: 'gain' as const, amount, unit, at: [`action:${value}`, `played:${userId}`] };
    }),
  ];
}

/** What a production brought me, for its banner. */
export function incomeIn(change: Change): ReactNode {
  const player = change.is.players.find(({ userId }) => userId === change.me);
  if (!player) return undefined;
  const { stock } = earlier(change, player);
  return (
    <span className={styles.income}>
      {RESOURCES.filter((name) => player.stock[name] > stock[name]).map((name) => (
        <b key={name}>
          {signed(player.stock[name] - stock[name])} <Piece look={THING_LOOKS[name]} />
        </b>
      ))}
    </span>
  );
}

/** Gains and losses, mine first. Of a production, only each player's M€ float. */
export function gainsIn(change: Change): Cue[] {
  const { is, me } = change;
  const isProduction = hasProduced(change);
  return [...is.players]
    .sort((a, b) => Number(b.userId === me) - Number(a.userId === me))
    .flatMap((player) =>
      gainsOf(change, player)
        .filter(({ amount }) => amount !== 0)
        .filter(({ at }) => !isProduction || at === `stock:${player.userId}:money`)
        .map((gain, index) => ({
          ...gain,
          delay: (index + 1) * SECONDS_APART,
          ...(isProduction && { from: undefined }),
        })),
    )
    .slice(0, MOST_GAINS);
}
