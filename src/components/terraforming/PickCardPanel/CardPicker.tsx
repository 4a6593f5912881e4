import type { ReactElement, ReactNode } from 'react';
import { findCard } from '../../../catalogue/terraforming/cards';
import { quantity } from '../../../catalogue/terraforming/words';
import { type Id, isAllowed } from '../../../protocol/action';
import type { TerraformingAction, TerraformingState } from '../../../protocol/terraforming';
import { ChooseButton } from '../../frame/ChooseButton/ChooseButton';
import { useDraft } from '../../frame/draft';
import { reasonOf } from '../../frame/offers';
import { Panel } from '../../frame/Panel/Panel';
import { CardBrowser, Verdict } from '../CardBrowser/CardBrowser';
import type { GameCardProps } from '../GameCard/GameCard';
import { Coin } from '../pieces/pieces';
import { type TerraformingPanelProps, cardInPlay, subjectOf } from '../view';

export interface CardPickerProps extends TerraformingPanelProps, Pick<GameCardProps, 'folder'> {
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
function situationOf(state: TerraformingState, action: TerraformingAction): string {
  const id = subjectOf(action);
  const held = cardInPlay(state, id)?.resources;
  return [
    action.victimName && `Chez ${action.victimName}`,
    held !== undefined && `${quantity(held, findCard(id)?.holds)} dessus`,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Offers one action per card, the allowed ones first. */
export function CardPicker({
  state,
  actions,
  onChoose,
  title,
  subtitle,
  verb,
  praise,
  folder,
  otherButton,
}: CardPickerProps): ReactElement {
  const offers = actions
    .filter((action) => subjectOf(action) !== undefined)
    .sort((a, b) => Number(isAllowed(b)) - Number(isAllowed(a)));
  const idsOf = (some: TerraformingAction[]): Id[] =>
    some.flatMap((action) => subjectOf(action) ?? []);
  const [index, setIndex] = useDraft(`card:${verb}`, 0);
  const offer = offers[index];
  const refusal = offer && reasonOf(offer);
  const situation = offer && situationOf(state, offer);

  function choose(action: TerraformingAction): void {
    onChoose(state.state === 'DRAFT' ? { ...action, draftedCardId: subjectOf(action) } : action);
  }

  return (
    <Panel
      title={title}
      subtitle={subtitle}
      buttons={
        <>
          {otherButton}
          <ChooseButton action={offer} onChoose={choose}>
            {verb} {offer?.cost !== undefined && <Coin amount={offer.cost} size={30} />}
          </ChooseButton>
        </>
      }
    >
      <CardBrowser
        label={title}
        ids={idsOf(offers)}
        folder={folder}
        index={index}
        onIndexChange={setIndex}
        dimmed={idsOf(offers.filter((action) => !isAllowed(action)))}
        caption={
          (refusal ?? praise) ? (
            <Verdict refusal={refusal}>{situation || praise}</Verdict>
          ) : (
            <b>{situation}</b>
          )
        }
      />
    </Panel>
  );
}
