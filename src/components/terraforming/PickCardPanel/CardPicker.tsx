import type { ReactElement, ReactNode } from 'react';
import { findCard } from '../../../catalogue/terraforming/cards';
import {
  cardIn,
  type TerraformingMove,
  type TerraformingOffer,
} from '../../../catalogue/terraforming/moves';
import { quantity } from '../../../catalogue/terraforming/words';
import { type Id, isAllowed } from '../../../protocol/action';
import type { TerraformingAction, TerraformingState } from '../../../protocol/terraforming';
import { ChooseButton } from '../../frame/ChooseButton/ChooseButton';
import { useDraft } from '../../frame/draft';
import { reasonOf } from '../../frame/offers';
import { Verdict } from '../CardBrowser/CardBrowser';
import { CardPanel } from '../CardBrowser/CardPanel';
import type { GameCardProps } from '../GameCard/GameCard';
import { Coin } from '../pieces/pieces';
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
function situationOf(state: TerraformingState, move: TerraformingMove, isMine: boolean): string {
  const id = cardIn(move);
  const owner = 'victim' in move && move.victim.username;
  const held = cardInPlay(state, id)?.resources;
  return [
    isMine ? 'Chez vous' : owner && `Chez ${owner}`,
    held !== undefined && `${quantity(held, findCard(id)?.holds)} dessus`,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** A draft goes back with its card in `draftedCardId`, whichever field offered it. */
function actionOf(offer: TerraformingOffer): TerraformingAction {
  return offer.kind === 'draft' ? { ...offer.action, draftedCardId: offer.card } : offer.action;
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
  const situation = offer && situationOf(state, offer, isMine(offer));
  const warning = offer && warningAbout({ state, userId }, offer);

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
