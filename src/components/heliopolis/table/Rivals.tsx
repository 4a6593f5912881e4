import { type ReactElement, useState } from 'react';
import type { Good } from '../../../catalogue/heliopolis/goods';
import { pointsOf } from '../../../catalogue/heliopolis/points';
import { cardNames } from '../../../catalogue/heliopolis/words';
import { sum } from '../../../catalogue/lists';
import { type HeliopolisState, idsOf, type Pawn, RESOURCES } from '../../../protocol/heliopolis';
import { useOfferReader } from '../../frame/offers';
import { nameOf } from '../../frame/players';
import { Token } from '../../ui/Token/Token';
import { VisuallyHidden } from '../../ui/VisuallyHidden/VisuallyHidden';
import { Piece } from '../../wide/Piece/Piece';
import { Points, type ScoreProps } from '../../wide/Seat/Points';
import { Seat } from '../../wide/Seat/Seat';
import { Sheet } from '../../wide/Sheet/Sheet';
import { goodsHeld } from '../goodsHeld';
import { Amount, CASE_LOOKS } from '../pieces/pieces';
import { useText } from '../text';
import { LaidCard } from './Cards';
import type { Choosable } from './choosable';
import styles from './Rivals.module.scss';
import { type TableText, useTableText } from './text';
import { type HeliopolisTableProps, useOfferPiece } from './useOfferPiece';

const SHOWN: Good[] = [...RESOURCES, 'FAITH', 'RUBY', 'CARD'];

const buildingsOf = (state: HeliopolisState, owner: string): ReturnType<typeof idsOf> =>
  idsOf(state.players?.[owner]?.buildings);

export function scoreLines(w: TableText, state: HeliopolisState, pawn: Pawn): ScoreProps['lines'] {
  const held = pointsOf(
    { ...pawn, buildings: buildingsOf(state, pawn.userId) },
    state.board?.pawns.map(({ faith }) => faith) ?? [],
  );
  const points = { play: pawn.score - sum(Object.values(held)), ...held };
  return (Object.keys(points) as (keyof typeof points)[]).map((part) => ({
    label: w(`points.${part}`),
    value: points[part],
  }));
}

/** Every player's stock, which is also where a thief takes from. */
export function Rivals({
  loot,
  ...props
}: HeliopolisTableProps & Pick<Choosable, 'loot'>): ReactElement {
  const [t, w] = [useText(), useTableText()];
  const { state, userId } = props;
  const { textOf } = useOfferReader(t, state);
  const offerPiece = useOfferPiece(props);
  const [opened, open] = useState<string>();
  const titleFor = (owner: string): ReactElement =>
    w.rich('buildingsOf', { player: nameOf(state, owner) });

  function seat(pawn: Pawn): ReactElement {
    const owner = pawn.userId;
    const [held, buildings] = [goodsHeld(state, pawn), buildingsOf(state, owner)];
    return (
      <Seat
        key={owner}
        state={state}
        userId={userId}
        owner={owner}
        className={styles.seat}
        aside={
          <Points total={pawn.score} lines={scoreLines(w, state, pawn)} spot={`POINTS:${owner}`} />
        }
      >
        <div className={styles.stock}>
          {SHOWN.map((good) => {
            const theft = loot.get(`${good}:${owner}`);
            const name = theft && textOf(theft.action, 'name');
            return (
              <Piece
                key={good}
                {...offerPiece(theft)}
                explanation={name ?? t(`amount.${good}`, { count: held[good] })}
              >
                {name && <VisuallyHidden>{name}, </VisuallyHidden>}
                <Amount good={good} count={held[good]} spot={`${good}:${owner}`} />
              </Piece>
            );
          })}
          <Piece explanation={t('board.barracks')}>
            {pawn.barracks.length} <Token {...CASE_LOOKS.BARRACKS} label={t('board.barracks')} />
          </Piece>
          <Piece
            spot={`buildings:${owner}`}
            className={styles.buildings}
            explanation={cardNames(t, buildings) || t('nothingBuilt')}
            onPick={buildings.length > 0 ? () => open(owner) : undefined}
          >
            {buildings.length} <Token {...CASE_LOOKS.CONSTRUCTION} label={t('board.buildings')} />
          </Piece>
        </div>
        {buildings.length === 0 && <p className={styles.plot}>{t('nothingBuilt')}</p>}
        <ul className={styles.estate}>
          {buildings.map((id) => (
            <LaidCard key={id} id={id} side="right" />
          ))}
        </ul>
      </Seat>
    );
  }

  return (
    <div className={styles.rivals} data-seats={state.board?.pawns.length}>
      {state.board?.pawns.map(seat)}
      {opened && (
        <Sheet title={<span>{titleFor(opened)}</span>} onClose={() => open(undefined)}>
          <ul className={styles.opened}>
            {buildingsOf(state, opened).map((id) => (
              <LaidCard key={id} id={id} side="right" />
            ))}
          </ul>
        </Sheet>
      )}
    </div>
  );
}
