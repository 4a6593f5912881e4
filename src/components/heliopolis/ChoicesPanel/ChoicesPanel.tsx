import type { ReactElement } from 'react';
import { cardName } from '../../../catalogue/heliopolis/cards';
import { FAITH_PRICE, RUBY_POINTS } from '../../../catalogue/heliopolis/figures';
import { at } from '../../../catalogue/lists';
import { only } from '../../../catalogue/moves';
import { reasonOf } from '../../frame/offers';
import { Section } from '../../frame/Section/Section';
import { ActionList } from '../ActionList/ActionList';
import { CardButton, CardGrid } from '../CardGrid/CardGrid';
import { HeliopolisPanel } from '../HeliopolisPanel/HeliopolisPanel';
import { Road } from '../Road/Road';
import { type HeliopolisPanelProps, offersIn, whyIdle } from '../view';

const MAIN_HEADING = { title: 'En route !', subtitle: 'Une carte, puis avancez' };
const HEADINGS: Record<string, typeof MAIN_HEADING> = {
  FAITH_STATE: { title: 'Le Temple', subtitle: `${FAITH_PRICE} or par pas de foi` },
  PRODUCTION_STATE: { title: 'La Récolte', subtitle: 'Produisez une ressource' },
  THEFT_STATE: { title: 'Le Larcin', subtitle: 'Volez un adversaire' },
  TELEPORT_STATE: { title: 'Le Passage', subtitle: 'Choisissez votre destination' },
  RUBY_STATE: { title: 'Les Rubis', subtitle: `Chacun vaut ${RUBY_POINTS} points` },
  HORSE_BACK_RIDING_STATE: { title: 'À cheval', subtitle: 'Choisissez votre distance' },
  CHOOSE_SACRIFICE_GAINS_STATE: { title: 'Les Faveurs', subtitle: 'Les dieux vous répondent' },
};

/** The phases that are a list of actions, and the action cards that may be played. */
export function ChoicesPanel(props: HeliopolisPanelProps): ReactElement {
  const { actions, onChoose, ...view } = props;
  const offers = offersIn(props);
  const plays = only(offers, 'playCard');
  const rows = offers.filter(({ kind }) => kind !== 'playCard' && kind !== 'pass');
  // Under a card's long list of destinations, the replay would be found too late.
  if (view.state.state !== 'MAIN_STATE')
    rows.sort((a, b) => Number(b.kind === 'replay') - Number(a.kind === 'replay'));
  return (
    <HeliopolisPanel
      {...props}
      {...(HEADINGS[view.state.state] ?? MAIN_HEADING)}
      after={
        plays.length > 0 && (
          <Section title="Vos cartes action">
            <CardGrid
              cards={plays.map(({ card }) => card)}
              below={(id, index) => (
                <CardButton
                  label={`Jouer ${cardName(id)}`}
                  reason={reasonOf(at(plays, index).action)}
                  warning={whyIdle(view, id)}
                  onClick={() => onChoose(at(plays, index).action)}
                >
                  Jouer
                </CardButton>
              )}
            />
          </Section>
        )
      }
      handles={({ kind }) => kind !== 'pass'}
    >
      <Road {...view} steps={only(offers, 'advance').map(({ steps }) => steps)} />
      <ActionList {...props} offers={rows} />
    </HeliopolisPanel>
  );
}
