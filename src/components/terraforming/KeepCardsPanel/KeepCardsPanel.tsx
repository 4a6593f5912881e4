import type { ReactElement } from 'react';
import { at } from '../../../catalogue/lists';
import { only } from '../../../catalogue/moves';
import { findCard } from '../../../catalogue/terraforming/cards';
import { readOffers } from '../../../catalogue/terraforming/moves';
import { cardNames } from '../../../catalogue/terraforming/words';
import { myPosition } from '../../frame/players';
import { withCards } from '../answers';
import { useText } from '../text';
import { corporationsOf, idsIn, type TerraformingPanelProps } from '../view';
import { preludesPlaying } from '../Warning/warnings';
import { CardSelection } from './CardSelection';

/** Buys cards at the end of the draft. */
export function KeepCardsPanel({
  actions,
  onChoose,
  ...view
}: TerraformingPanelProps): ReactElement {
  const t = useText();
  const { state, userId } = view;
  const offer = at(only(readOffers('END_DRAFT', actions), 'buyCards'), 0);
  const ids = idsIn(state.drafted?.[userId]);
  const cost = offer.costEach;
  const funds = findCard(corporationsOf(state, userId)[0])?.cost ?? myPosition(view)?.stock.money;
  return (
    <CardSelection
      title={t('buy.title')}
      subtitle={cost === undefined ? undefined : t('buy.price', { count: cost })}
      ids={ids}
      least={0}
      most={offer.most ?? ids.length}
      whenFull={t('buy.full')}
      verb={t('do.confirm')}
      noteFor={(count) =>
        cost === undefined || funds === undefined
          ? undefined
          : t('buy.note', { count: count * cost, funds })
      }
      remarkOn={(id, picked) => {
        const preludes = cardNames(t, preludesPlaying(state, id, picked));
        return preludes.length > 0 ? t('buy.playableWith', { names: t.or(preludes) }) : undefined;
      }}
      onDone={(picked) => onChoose(withCards(offer, picked))}
    />
  );
}
