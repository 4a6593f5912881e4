import type { ReactElement } from 'react';
import { at } from '../../../catalogue/lists';
import { PRELUDES_KEPT } from '../../../catalogue/terraforming/figures';
import { CardSelection } from '../KeepCardsPanel/CardSelection';
import { type TerraformingPanelProps, idsIn } from '../view';

export function PreludePanel({
  state,
  userId,
  actions,
  onChoose,
}: TerraformingPanelProps): ReactElement {
  const offer = at(actions, 0);
  const { nbPrelude = PRELUDES_KEPT } = offer;
  return (
    <CardSelection
      title={`Gardez ${nbPrelude} préludes`}
      subtitle="Ils seront joués dans l’ordre choisi"
      ids={offer.preludes?.length ? offer.preludes : idsIn(state.preludes?.[userId])}
      folder="preludes"
      least={nbPrelude}
      most={nbPrelude}
      verb="Garder"
      onDone={(preludes) => onChoose({ ...offer, preludes, nbPrelude })}
    />
  );
}
