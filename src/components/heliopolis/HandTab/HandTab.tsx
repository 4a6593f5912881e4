import type { ReactElement } from 'react';
import { countSymbols } from '../../../catalogue/heliopolis/cards';
import { HAND_LIMIT } from '../../../catalogue/heliopolis/figures';
import { GODS } from '../../../protocol/heliopolis';
import { Section } from '../../frame/Section/Section';
import { Token } from '../../ui/Token/Token';
import { CardGrid } from '../CardGrid/CardGrid';
import { GOD_LOOKS } from '../pieces/pieces';
import { Purse } from '../Purse/Purse';
import { useText } from '../text';
import { type HeliopolisViewProps, myHand, myPlayer } from '../view';
import styles from './HandTab.module.scss';

/** Main: the viewer's cards, and how many bear each symbol. */
export function HandTab(view: HeliopolisViewProps): ReactElement {
  const t = useText();
  const hand = myHand(view);
  const counts: Record<string, number> = myPlayer(view)?.badgesInHand ?? countSymbols(hand);
  return (
    <>
      <Purse {...view} />
      <ul className={styles.symbols} aria-label={t('hand.symbols')}>
        {GODS.map((god) => (
          <li key={god}>
            <Token {...GOD_LOOKS[god]} round size={30} />
            <b>{counts[god] ?? counts[god.toUpperCase()] ?? 0}</b> <small>{t(`god.${god}`)}</small>
          </li>
        ))}
      </ul>
      <Section
        title={t('hand.count', { count: hand.length })}
        aside={view.state.board && t('hand.limit', { limit: HAND_LIMIT })}
        empty={hand.length === 0 && t('emptyHand')}
      >
        <CardGrid cards={hand} />
      </Section>
    </>
  );
}
