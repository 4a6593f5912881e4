import type { ReactElement } from 'react';
import {
  ChooseButton,
  Panel,
  type PanelProps,
  Section,
  Selectable,
  useDraft,
  useWords,
} from 'tablee';
import { isAllowed } from 'tablee/protocol';
import { Trick } from './Board';
import { HAND_SIZE, idOf } from './cards';
import { game } from './game';
import styles from './game.module.css';
import { PlayingCard } from './PlayingCard';
import type { Play, View } from './wire';

/** Draws the offers, and reports one. The frame asks for confirmation, and sends it. */
export function PlayPanel({ state, actions, onChoose }: PanelProps<View, Play>): ReactElement {
  const t = useWords(game);
  const [picked, pick] = useDraft('card', '');
  const chosen = actions.find(({ card }) => idOf(card) === picked);
  const { round, trick } = state.board;
  return (
    <Panel
      eyebrow={t('round', { trick: round, tricks: HAND_SIZE })}
      title={t(trick.length === 0 ? 'lead' : 'follow')}
      buttons={
        <ChooseButton action={chosen} onChoose={onChoose}>
          {t(chosen ? 'play' : 'choose')}
        </ChooseButton>
      }
    >
      <Trick state={state} of={trick.length === 0 && round > 1 ? 'lastTrick' : 'trick'} />
      <Section title={t('tab.hand')}>
        <div className={styles.cards}>
          {actions.map((offer) => (
            <Selectable
              key={idOf(offer.card)}
              selected={offer === chosen}
              control={`pick:${offer.offerId}`}
              reason={isAllowed(offer) ? undefined : t('mustFollow')}
              onClick={() => pick(idOf(offer.card))}
            >
              <PlayingCard card={offer.card} />
            </Selectable>
          ))}
        </div>
      </Section>
    </Panel>
  );
}
