import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { countSymbols } from '../../../catalogue/heliopolis/cards';
import { HAND_LIMIT } from '../../../catalogue/heliopolis/figures';
import type { Id } from '../../../protocol/action';
import { GODS, idsOf } from '../../../protocol/heliopolis';
import { useDraft } from '../../frame/draft';
import { Piece, type PieceProps } from '../../wide/Piece/Piece';
import { Tag } from '../../wide/Piece/Tag';
import { HeliopolisCard } from '../HeliopolisCard/HeliopolisCard';
import { Amount, GodToken } from '../pieces/pieces';
import { handByGod, useOffering, usePurchase } from '../selections';
import { useText } from '../text';
import { offersIn, whyIdle } from '../view';
import styles from './Cards.module.scss';
import type { CardUse } from './choosable';
import { useTableText } from './text';
import { type HeliopolisTableProps, useOfferPiece } from './useOfferPiece';

interface LaidCardProps extends Omit<PieceProps, 'children'> {
  id: Id;
  /** Said under the enlarged card. */
  remark?: string;
  children?: ReactNode;
}

export function LaidCard({ id, remark, children, ...piece }: LaidCardProps): ReactElement {
  return (
    <li>
      <Piece
        className={styles.card}
        explanation={
          <>
            <HeliopolisCard id={id} />
            {remark && <p>{remark}</p>}
          </>
        }
        {...piece}
      >
        <HeliopolisCard id={id} thumbnail />
        {children}
      </Piece>
    </li>
  );
}

type RowProps = HeliopolisTableProps & { uses: CardUse[] };

export function River({ uses, ...props }: RowProps): ReactElement {
  const [t, w] = [useText(), useTableText()];
  const offerPiece = useOfferPiece(props);
  const { positions, toggle, goldLeft } = usePurchase(props);
  const river = idsOf(props.state.river);
  return (
    <div className={styles.river}>
      <h3>{w('river', { count: props.state.board?.deckSize ?? 0 })}</h3>
      {river.length === 0 && <p>{t('river.empty')}</p>}
      <ol aria-label={t('tab.river')}>
        {river.map((id, position) => {
          const use = uses[position];
          const selected = positions.includes(position);
          const isTooDear = use === 'toggle' && !selected && position > goldLeft;
          const isFree = position === 0 || typeof use === 'object';
          return (
            <LaidCard
              key={position}
              id={id}
              side="bottom"
              spot={`river:${id}`}
              {...(typeof use === 'string'
                ? {
                    selected,
                    control: `river:${position}`,
                    onPick: () => toggle(position),
                    reason: isTooDear ? t('buy.short', { gold: position - goldLeft }) : undefined,
                  }
                : offerPiece(use))}
            >
              <Tag tone={isTooDear ? 'off' : use ? 'go' : 'paper'}>
                {isFree ? w('free') : <Amount good="GOLD" count={position} />}
              </Tag>
            </LaidCard>
          );
        })}
      </ol>
    </div>
  );
}

export function Hand({ uses, ...props }: RowProps): ReactElement {
  const [t, w] = [useText(), useTableText()];
  const offerPiece = useOfferPiece(props);
  const offering = useOffering(props);
  const [building] = useDraft('building', -1);
  const planned = offersIn(props).filter(({ kind }) => kind === 'construct')[building];
  const hand = handByGod(props);
  const symbols = countSymbols(hand);

  function drawn(id: Id, index: number): ReactElement {
    const use = uses[index];
    const key = `${id}:${index - hand.indexOf(id)}`;
    if (typeof use === 'string')
      return (
        <LaidCard
          key={key}
          id={id}
          spot={`hand:${id}`}
          selected={offering.selected.includes(index)}
          reason={use === 'misfit' ? w('noSet') : undefined}
          control={`held:${index}`}
          onPick={() => offering.toggle(index)}
        />
      );
    const picking = offerPiece(use);
    const idle = use && whyIdle(t, props, id);
    const verb = use?.kind === 'construct' ? t('build') : idle ? w('idle') : w('playable');
    return (
      <LaidCard
        key={key}
        id={id}
        spot={`hand:${id}`}
        remark={idle}
        {...picking}
        selected={props.chosen ? picking.selected : use && use.action === planned?.action}
      >
        {use && <Tag tone={picking.reason || idle ? 'off' : 'go'}>{picking.reason ?? verb}</Tag>}
      </LaidCard>
    );
  }

  return (
    <div className={styles.hand} data-spot="hand">
      <div className={styles.heading}>
        <h3>{w('hand', { count: hand.length, limit: HAND_LIMIT })}</h3>
        <ul aria-label={t('hand.symbols')}>
          {GODS.map((god) => (
            <li key={god}>
              <GodToken god={god} /> {symbols[god]}
            </li>
          ))}
        </ul>
      </div>
      {hand.length === 0 && <p>{t('emptyHand')}</p>}
      <ol aria-label={t('tab.hand')} style={{ '--count': hand.length } as CSSProperties}>
        {hand.map(drawn)}
      </ol>
    </div>
  );
}
