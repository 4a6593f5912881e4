import type { ReactElement } from 'react';
import { at } from '../../../catalogue/lists';
import { only } from '../../../catalogue/moves';
import { readOffers } from '../../../catalogue/terraforming/moves';
import { withCards } from '../answers';
import { CardSelection } from '../KeepCardsPanel/CardSelection';
import { useText } from '../text';
import { idsIn, type TerraformingPanelProps } from '../view';

export function PreludePanel({
  state,
  userId,
  actions,
  onChoose,
}: TerraformingPanelProps): ReactElement {
  const t = useText();
  const offer = at(only(readOffers('PRELUDE', actions), 'keepPreludes'), 0);
  const { cards, count } = offer;
  return (
    <CardSelection
      title={t('keep.preludes', { count })}
      subtitle={t('keep.preludesHint')}
      ids={cards.length > 0 ? cards : idsIn(state.preludes?.[userId])}
      folder="preludes"
      least={count}
      most={count}
      verb={t('do.keep')}
      onDone={(picked) => onChoose(withCards(offer, picked))}
    />
  );
}
