import { cardName } from '../../../catalogue/heliopolis/words';
import { idsOf } from '../../../protocol/heliopolis';
import { Bill } from '../../frame/Bill/Bill';
import { ChooseButton } from '../../frame/ChooseButton/ChooseButton';
import { ActionList } from '../ActionList/ActionList';
import { CardButton, CardGrid } from '../CardGrid/CardGrid';
import { cardsOverLimit } from '../handLimit';
import { Amount } from '../pieces/pieces';
import { usePurchase } from '../selections';
import { useText } from '../text';
import type { HeliopolisPanelProps } from '../view';
import type { Stall } from './stall';

export function useBuying(props: HeliopolisPanelProps): Stall {
  const t = useText();
  const { actions, onChoose, ...view } = props;
  const { positions, toggle, price, goldLeft, obstacle, draws, unlimited, action } =
    usePurchase(props);
  const river = idsOf(view.state.river);
  const lost = cardsOverLimit(t, view, { gained: positions.length });
  return {
    subtitle: t('buy.subtitle'),
    children: (
      <>
        <CardGrid
          river
          cards={river}
          selected={positions}
          below={(id, position) => (
            <CardButton
              label={t('buy.card', { card: cardName(t, id), gold: position })}
              selected={positions.includes(position)}
              control={`river:${position}`}
              onClick={() => toggle(position)}
            >
              <Amount good="GOLD" count={position} />
            </CardButton>
          )}
        />
        <ActionList {...view} offers={draws} onChoose={onChoose} />
      </>
    ),
    dock: (
      <Bill note={obstacle ?? t('buy.left', { gold: goldLeft })}>
        <b>{t('amount.CARD', { count: positions.length })}</b>
        {lost && ` · ${t('buy.fullHand', { cards: lost })}`}
      </Bill>
    ),
    buttons: unlimited ? (
      <ChooseButton action={unlimited.action} onChoose={onChoose}>
        {t.rich('buy.unlimited', { amount: () => <Amount {...unlimited.price} /> })}
      </ChooseButton>
    ) : (
      <ChooseButton action={action} onChoose={onChoose}>
        {t.rich('buy.confirm', { amount: () => <Amount good="GOLD" count={price} /> })}
      </ChooseButton>
    ),
  };
}
