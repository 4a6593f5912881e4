import type { ReactElement } from 'react';
import type { Resource } from '../../../catalogue/terraforming/vocabulary';
import { signed } from '../../../catalogue/terraforming/words';
import type { TerraformingPlayer } from '../../../protocol/terraforming';
import { VisuallyHidden } from '../../ui/VisuallyHidden/VisuallyHidden';
import { THING_LOOKS } from '../pieces/looks';
import { Piece } from '../pieces/pieces';
import { useText } from '../text';

interface Props {
  player: TerraformingPlayer;
  resource: Resource;
  classNames: Record<'stock' | 'production', string | undefined>;
}

/** One resource's two figures, named as motion looks for them on a phone and on the table. */
export function StockAndProduction({ player, resource, classNames }: Props): ReactElement {
  const t = useText();
  const { userId, stock, production } = player;
  return (
    <>
      <span className={classNames.stock} data-spot={`stock:${userId}:${resource}`}>
        <Piece look={THING_LOOKS[resource]} label={t(`stock.${resource}`)} />{' '}
        <span data-counter>{stock[resource]}</span>
      </span>
      <span className={classNames.production} data-spot={`production:${userId}:${resource}`}>
        <VisuallyHidden>{t('board.production')} </VisuallyHidden>
        <span data-counter>{signed(production[resource])}</span>
      </span>
    </>
  );
}
