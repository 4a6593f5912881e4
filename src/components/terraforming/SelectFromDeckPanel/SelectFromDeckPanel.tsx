import type { ReactElement } from 'react';
import { plural } from '../../../catalogue/french';
import { at } from '../../../catalogue/lists';
import type { Id } from '../../../protocol/action';
import { CardSelection } from '../KeepCardsPanel/CardSelection';
import { type TerraformingPanelProps, sourceName } from '../view';

/** Keeps some of the cards just seen. Each offer is one set of them. */
export function SelectFromDeckPanel({
  state,
  actions,
  onChoose,
}: TerraformingPanelProps): ReactElement {
  const count = at(actions, 0).cardKept?.length ?? 0;

  function keep(picked: Id[]): void {
    const offer = actions.find(({ cardKept }) => picked.every((id) => cardKept?.includes(id)));
    if (offer) onChoose(offer);
  }

  return (
    <CardSelection
      title={`Gardez ${plural(count, 'carte')}`}
      subtitle={sourceName(state)}
      ids={[...new Set(actions.flatMap(({ cardKept = [] }) => cardKept))]}
      least={count}
      most={count}
      verb="Garder"
      onDone={keep}
    />
  );
}
