import clsx from 'clsx';
import type { ReactElement } from 'react';
import { findCard } from '../../../../catalogue/terraforming/cards';
import type { Id } from '../../../../protocol/action';
import type { ListedCard } from '../../../../protocol/terraforming';
import { THING_LOOKS } from '../../pieces/looks';
import { Piece as Token } from '../../pieces/pieces';
import { useText } from '../../text';
import { cardsIn, corporationsOf, idsIn } from '../../view';
import { Desk, needsDesk } from '../desk/Desk';
import { useTableText } from '../text';
import type { Play } from '../usePlay';
import styles from './Dock.module.scss';
import { Hand } from './Hand';
import { Shelf } from './Shelf';
import { loadOf, type TableCardProps } from './TableCard';

function isLasting({ value }: ListedCard): boolean {
  const { kind, action } = findCard(value) ?? {};
  return !action && (kind === 'blue' || kind === 'corporation');
}

/** My side of the table: the cards dealt to me, my hand, and my actions or what a card asks of me. */
export function Dock({ play, className }: { play: Play; className?: string }): ReactElement {
  const t = useText();
  const words = useTableText();
  const { state, userId, board, spread } = play;
  const played = cardsIn(state.played?.[userId]);
  const isOpening = board.stage === 'opening';

  /** Those that are neither in the middle of the table nor in play. */
  const aside = (ids: Id[], folder?: TableCardProps['folder']): TableCardProps[] =>
    ids
      .filter((id) => !spread.includes(id) && !played.some(({ value }) => value === id))
      .map((id) => ({ id, folder, spot: `held:${id}` }));

  function actionOf(card: ListedCard): TableCardProps {
    const { value: id, used, resources } = card;
    const holds = findCard(id)?.holds;
    const handle = play.handle(`action:${id}`);
    // A card that the decision is about is not dimmed, though its action is spent.
    const spent = used && !spread.includes(id) ? t('used') : undefined;
    return {
      id,
      ...handle,
      spot: `action:${id}`,
      reason: handle.onPick ? handle.reason : spent,
      tag: loadOf(t, card) ?? spent,
      shortTag: holds && (
        <>
          {resources} <Token look={THING_LOOKS[holds]} />
        </>
      ),
    };
  }

  return (
    <div className={clsx(styles.dock, className)}>
      <Shelf
        title={t('myCorporations')}
        cards={aside(corporationsOf(state, userId), 'corporations')}
      />
      <Shelf title={t('myPreludes')} cards={aside(idsIn(state.preludes?.[userId]), 'preludes')} />
      <Shelf
        title={isOpening ? words('dealt') : t('draft.title')}
        cards={aside(idsIn(state.drafted?.[userId]))}
      />
      {(!isOpening || idsIn(state.hands?.[userId]).length > 0) && <Hand play={play} />}
      <Shelf
        title={words('effects')}
        isSmall
        isSpare
        cards={played.filter(isLasting).map(actionOf)}
      />
      {needsDesk(play) ? (
        <Desk play={play} />
      ) : (
        <Shelf
          title={words('actions')}
          isSmall
          cards={played.filter(({ value }) => findCard(value)?.action).map(actionOf)}
        />
      )}
    </div>
  );
}
