import clsx from 'clsx';
import type { CSSProperties, ReactElement } from 'react';
import { only } from '../../../../catalogue/moves';
import { cardIn } from '../../../../catalogue/terraforming/moves';
import { cardNames, quantity } from '../../../../catalogue/terraforming/words';
import type { Id } from '../../../../protocol/action';
import { Gauges } from '../../Gauges/Gauges';
import { situationOf } from '../../PickCardPanel/CardPicker';
import { wordingOf } from '../../PickCardPanel/PickCardPanel';
import { useText } from '../../text';
import { isAgainstMe } from '../../view';
import { preludesPlaying, warningAbout } from '../../Warning/warnings';
import { useTableText } from '../text';
import type { Play } from '../usePlay';
import styles from './Spread.module.scss';
import { TableCard, type TableCardProps } from './TableCard';

const MOST_IN_A_ROW = 5;

/** The cards that a decision is among, all at once and as large as they fit. */
export function Spread({ play, className }: { play: Play; className?: string }): ReactElement {
  const t = useText();
  const words = useTableText();
  const { state, board, offers, spread, picked } = play;
  const rows = Math.ceil(spread.length / MOST_IN_A_ROW);
  const isPreludes = state.state === 'PRELUDE';
  const cost = only(offers, 'buyCards')[0]?.costEach ?? only(offers, 'buySeen')[0]?.cost;

  function cardOf(id: Id): TableCardProps {
    const offer = offers.find((other) => cardIn(other) === id);
    const situation = offer && situationOf(t, state, offer, isAgainstMe(play, offer));
    const warning = offer && warningAbout(t, play, offer);
    const preludes = cardNames(t, preludesPlaying(state, id, picked));
    const isPicked = picked.includes(id);
    return {
      id,
      ...play.handle(`spread:${id}`),
      folder: isPreludes ? 'preludes' : wordingOf(state.state).folder,
      tick: isPicked && (isPreludes ? picked.indexOf(id) + 1 : true),
      tag: cost === undefined ? situation : quantity(t, cost, 'money'),
      tone: isPicked ? 'go' : 'paper',
      remark: preludes.length > 0 ? t('buy.playableWith', { names: t.or(preludes) }) : warning,
    };
  }

  return (
    <section aria-label={words('decision')} className={clsx(styles.spread, className)}>
      <Gauges board={board} />
      <div className={styles.room}>
        <ul
          className={styles.cards}
          style={{ '--rows': rows, '--across': Math.ceil(spread.length / rows) } as CSSProperties}
        >
          {spread.map((id) => (
            <li key={id}>
              <TableCard {...cardOf(id)} />
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}
