import { type ReactElement, useState } from 'react';
import { findCard } from '../../../catalogue/sevenWonders/cards';
import { describeEffect } from '../../../catalogue/sevenWonders/describe';
import { Section } from '../../frame/Section/Section';
import { CardCarousel } from '../CardCarousel/CardCarousel';
import { useText } from '../text';
import type { WondersViewProps } from '../view';
import styles from './LeadersTab.module.scss';

/** The leaders in the viewer's hand. */
export function LeadersTab({ state, userId }: WondersViewProps): ReactElement {
  const t = useText();
  const leaders = (state.players?.[userId]?.leaderToChoose ?? []).map(({ building }) => building);
  const [wanted, setIndex] = useState(0);
  if (leaders.length === 0)
    return <Section title={t('leaders.title')} empty={t('leaders.empty')} />;
  const index = Math.min(wanted, leaders.length - 1);
  const known = findCard(leaders[index]?.idname);
  return (
    <>
      <CardCarousel
        label={t('yourLeaders')}
        kind="leader"
        cards={leaders}
        index={index}
        onIndexChange={setIndex}
      />
      <p className={styles.description}>
        {known ? describeEffect(t, known.effect) : leaders[index]?.description}
      </p>
    </>
  );
}
