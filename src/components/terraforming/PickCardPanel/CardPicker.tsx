import type { ReactElement, ReactNode } from 'react';
import { findCard } from '../../../catalogue/terraforming/cards';
import {
  cardIn,
  type TerraformingMove,
  type TerraformingOffer,
} from '../../../catalogue/terraforming/moves';
import { quantity } from '../../../catalogue/terraforming/words';
import { type Id, isAllowed } from '../../../protocol/action';
import type { TerraformingState } from '../../../protocol/terraforming';
import { ChooseButton } from '../../frame/ChooseButton/ChooseButton';
import { useDraft } from '../../frame/draft';
import { useOfferReader } from '../../frame/offers';
import { actionOf } from '../answers';
import { Verdict } from '../CardBrowser/CardBrowser';
import { CardPanel } from '../CardBrowser/CardPanel';
import type { GameCardProps } from '../GameCard/GameCard';
import { Coin } from '../pieces/pieces';
import { victimName } from '../ReducePanel/losses';
import { type Text, useText } from '../text';
import { cardInPlay, isAgainstMe, type TerraformingPanelProps } from '../view';
import { Warning } from '../Warning/Warning';
import { warningAbout } from '../Warning/warnings';

export interface CardPickerProps
  extends Omit<TerraformingPanelProps, 'actions'>, Pick<GameCardProps, 'folder'> {
  offers: TerraformingOffer[];
  title: string;
  subtitle?: string;
  /** The main button's label. */
  verb: string;
  /** Said of a card that may be picked. */
  praise?: string;
  /** Beside the main button. */
  otherButton?: ReactNode;
}

/** Whose a card in play is, and what lies on it. */
export function situationOf(
  t: Text,
  state: TerraformingState,
  move: TerraformingMove,
  isMine: boolean,
): string {
  const id = cardIn(move);
  const owner = 'victim' in move && victimName(state, move.victim);
  const held = cardInPlay(state, id)?.resources;
  return [
    isMine ? t('cards.mine') : owner && t('cards.theirs', { name: owner }),
    held !== undefined && t('cards.holding', { amount: quantity(t, held, findCard(id)?.holds) }),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Offers one action per card, the allowed ones first and an attack on oneself last. */
export function CardPicker({
  state,
  userId,
  offers,
  onChoose,
  title,
  subtitle,
  verb,
  praise,
  folder,
  otherButton,
}: CardPickerProps): ReactElement {
  const t = useText();
  const { reasonOf } = useOfferReader(t, state);
  const isMine = (move: TerraformingMove): boolean => isAgainstMe({ state, userId }, move);
  const ranked = offers
    .filter((offer) => cardIn(offer) !== undefined)
    .sort(
      (a, b) =>
        Number(isAllowed(b.action)) - Number(isAllowed(a.action)) ||
        Number(isMine(a)) - Number(isMine(b)),
    );
  const idsOf = (some: TerraformingOffer[]): Id[] => some.flatMap((offer) => cardIn(offer) ?? []);
  // One turn has two pickers, and each keeps its own place.
  const [index, setIndex] = useDraft(`card:${ranked[0]?.kind}`, 0);
  const offer = ranked[index];
  const action = offer && actionOf(offer);
  const refusal = action && reasonOf(action);
  const situation = offer && situationOf(t, state, offer, isMine(offer));
  const warning = offer && warningAbout(t, { state, userId }, offer);

  return (
    <CardPanel
      title={title}
      subtitle={subtitle}
      dock={warning && <Warning>{warning}</Warning>}
      buttons={
        <>
          {otherButton}
          <ChooseButton action={action} onChoose={onChoose}>
            {verb} {action?.cost !== undefined && <Coin amount={action.cost} size={30} />}
          </ChooseButton>
        </>
      }
      cards={{
        ids: idsOf(ranked),
        folder,
        index,
        onIndexChange: setIndex,
        dimmed: idsOf(ranked.filter((other) => !isAllowed(other.action))),
        caption:
          (refusal ?? praise) ? (
            <Verdict refusal={refusal}>{situation || praise}</Verdict>
          ) : (
            situation && <b>{situation}</b>
          ),
      }}
    />
  );
}
