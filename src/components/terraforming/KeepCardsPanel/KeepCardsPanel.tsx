import type { ReactElement } from 'react';
import { enumerate } from '../../../catalogue/french';
import { at } from '../../../catalogue/lists';
import { only } from '../../../catalogue/moves';
import { findCard } from '../../../catalogue/terraforming/cards';
import { readOffers } from '../../../catalogue/terraforming/moves';
import { myPosition } from '../../frame/players';
import { corporationsOf, idsIn, type TerraformingPanelProps } from '../view';
import { preludesPlaying } from '../Warning/warnings';
import { CardSelection } from './CardSelection';

/** Buys cards at the end of the draft. */
export function KeepCardsPanel({
  actions,
  onChoose,
  ...view
}: TerraformingPanelProps): ReactElement {
  const { state, userId } = view;
  const offer = at(only(readOffers('END_DRAFT', actions), 'buyCards'), 0);
  const ids = idsIn(state.drafted?.[userId]);
  const cost = offer.costEach;
  const funds = findCard(corporationsOf(state, userId)[0])?.cost ?? myPosition(view)?.stock.money;
  return (
    <CardSelection
      title="Quelles cartes garder ?"
      subtitle={cost === undefined ? undefined : `${cost} M€ par carte`}
      ids={ids}
      least={0}
      most={offer.most ?? ids.length}
      whenFull="Plus de $$"
      verb="Valider"
      noteFor={(count) =>
        cost === undefined || funds === undefined
          ? undefined
          : `${count * cost} M€ sur vos ${funds} M€`
      }
      remarkOn={(id, picked) => {
        const preludes = preludesPlaying(state, id, picked);
        return preludes.length > 0 ? `Jouable avec ${enumerate(preludes, 'ou')}` : undefined;
      }}
      onDone={(keptCardIds) => onChoose({ ...offer.action, keptCardIds, maxCards: 0 })}
    />
  );
}
