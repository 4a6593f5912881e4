import type { ReactElement } from 'react';
import { only } from '../../../catalogue/moves';
import { AgesPanel, OfferButton } from '../AgesPanel/AgesPanel';
import { Reading } from '../amounts/amounts';
import { CardBrief } from '../CardOffers/CardOffers';
import { Bids, Duel, Partners } from '../Relations/Relations';
import { useText } from '../text';
import { type AgesPanelProps, myCivilisation, offersIn, questionIn } from '../view';

/** A card's question and its answers: a defence, a pact, a bid, a colony's force or any choice. */
export function AgesChoicePanel(props: AgesPanelProps): ReactElement {
  const t = useText();
  const { state } = props;
  const { question, aggression, offeredPact, auction } = state.board ?? {};
  const offers = offersIn(props);
  const answers = [...only(offers, 'pass'), ...only(offers, 'accept')];
  const bonus = myCivilisation(props)?.figures.colonisation;
  return (
    <AgesPanel
      of={props}
      handled={answers}
      title={t.find(`title.${state.state}`) ?? t('title.CHOICE')}
      subtitle={questionIn(t, state)}
      before={
        question?.card !== undefined && (
          <CardBrief id={question.card}>
            {aggression && <Duel state={state} conflict={aggression} />}
            {offeredPact && <Partners state={state} pact={offeredPact} />}
            {auction && <Bids state={state} auction={auction} />}
            {auction && Boolean(bonus) && (
              <Reading of="colonisation">{t('bid.bonus', { count: bonus ?? 0 })}</Reading>
            )}
          </CardBrief>
        )
      }
      buttons={
        answers.length > 0 &&
        answers.map(({ kind, action }, index) => (
          <OfferButton
            key={index}
            of={props}
            action={action}
            variant={kind === 'accept' ? 'primary' : 'secondary'}
            grow
          />
        ))
      }
    />
  );
}
