import { type ReactElement, useState } from 'react';
import { Section } from '../../frame/Section/Section';
import { CardCarousel } from '../CardCarousel/CardCarousel';
import type { WondersViewProps } from '../view';
import styles from './LeadersTab.module.scss';

/** The leaders in the viewer's hand. */
export function LeadersTab({ state, userId }: WondersViewProps): ReactElement {
  const leaders = (state.players?.[userId]?.leaderToChoose ?? []).map(({ building }) => building);
  const [wanted, setIndex] = useState(0);
  if (leaders.length === 0)
    return <Section title="En main" empty="Vous n’avez aucun leader en main." />;
  const index = Math.min(wanted, leaders.length - 1);
  return (
    <>
      <CardCarousel
        label="Vos leaders"
        kind="leader"
        cards={leaders}
        index={index}
        onIndexChange={setIndex}
      />
      <p className={styles.description}>{leaders[index]?.description}</p>
    </>
  );
}
