import type { ReactElement } from 'react';
import { at } from '../../../catalogue/lists';
import { only } from '../../../catalogue/moves';
import { readOffers } from '../../../catalogue/terraforming/moves';
import { CardSelection } from '../KeepCardsPanel/CardSelection';
import { idsIn, type TerraformingPanelProps } from '../view';

export function PreludePanel({
  state,
  userId,
  actions,
  onChoose,
}: TerraformingPanelProps): ReactElement {
  const { cards, count, action } = at(only(readOffers('PRELUDE', actions), 'keepPreludes'), 0);
  return (
    <CardSelection
      title={`Gardez ${count} préludes`}
      subtitle="Ils seront joués dans l’ordre choisi"
      ids={cards.length > 0 ? cards : idsIn(state.preludes?.[userId])}
      folder="preludes"
      least={count}
      most={count}
      verb="Garder"
      onDone={(preludes) => onChoose({ ...action, preludes, nbPrelude: count })}
    />
  );
}
