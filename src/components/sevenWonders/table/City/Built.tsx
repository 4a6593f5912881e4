import type { ReactElement } from 'react';
import type { WondersCard } from '../../../../catalogue/sevenWonders/card';
import { describeEffect } from '../../../../catalogue/sevenWonders/describe';
import { CARD_COLORS } from '../../../../catalogue/sevenWonders/effects';
import { cardName } from '../../../../catalogue/sevenWonders/words';
import { Piece } from '../../../wide/Piece/Piece';
import { CARD_LOOKS } from '../../art';
import { EffectTokens } from '../../EffectTokens/EffectTokens';
import { GameCard } from '../../GameCard/GameCard';
import { useText } from '../../text';
import type { Drawn } from '../hints';
import styles from './Built.module.scss';

/** The colours whose effect is a token or two. */
const PLAIN = ['brown', 'grey', 'blue', 'red', 'green'];

interface Props {
  card: WondersCard;
  owner: string;
  drawn?: Drawn;
  isBuried?: boolean;
}

/** The top of a card in a city. It is outlined when the selected build draws on it. */
export function Built({
  card: { id, color, effect },
  owner,
  drawn,
  isBuried,
}: Props): ReactElement {
  const t = useText();
  const isPlain = PLAIN.includes(color);
  const sells = isPlain && effect.makes?.flat().some((unit) => drawn?.resources.includes(unit));
  const name = cardName(t, id);
  const tomb = isBuried ? t('city.tomb', { leader: name }) : undefined;
  return (
    <Piece
      className={styles[color === 'leader' ? 'leader' : 'built']}
      style={{
        background: CARD_LOOKS[isBuried ? 'black' : color].band,
        // Keeps each colour together where a narrow city has no columns.
        order: color === 'leader' ? undefined : CARD_COLORS.indexOf(color),
      }}
      label={tomb ?? `${name}. ${describeEffect(t, effect)}`}
      selected={sells || drawn?.cards.includes(id)}
      spot={`card:${owner}:${id}`}
      side="right"
      explanation={<GameCard id={id} />}
    >
      <span className={isPlain ? styles.name : undefined}>
        {tomb ?? t.find(`short.${id}`) ?? name}
      </span>
      {isPlain && <EffectTokens effect={effect} />}
    </Piece>
  );
}
