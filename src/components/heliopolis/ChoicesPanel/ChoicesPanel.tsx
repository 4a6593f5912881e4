import type { ReactElement } from 'react';
import { FAITH_PRICE, RUBY_POINTS } from '../../../catalogue/heliopolis/figures';
import { cardName } from '../../../catalogue/heliopolis/words';
import { at } from '../../../catalogue/lists';
import { only } from '../../../catalogue/moves';
import { useOfferReader } from '../../frame/offers';
import { Section } from '../../frame/Section/Section';
import { ActionList } from '../ActionList/ActionList';
import { CardButton, CardGrid } from '../CardGrid/CardGrid';
import { HeliopolisPanel } from '../HeliopolisPanel/HeliopolisPanel';
import { Road } from '../Road/Road';
import { type Text, useText } from '../text';
import { type HeliopolisPanelProps, offersIn, whyIdle } from '../view';

const SCENES: Record<
  string,
  'faith' | 'production' | 'theft' | 'teleport' | 'ruby' | 'ride' | 'favours'
> = {
  FAITH_STATE: 'faith',
  PRODUCTION_STATE: 'production',
  THEFT_STATE: 'theft',
  TELEPORT_STATE: 'teleport',
  RUBY_STATE: 'ruby',
  HORSE_BACK_RIDING_STATE: 'ride',
  CHOOSE_SACRIFICE_GAINS_STATE: 'favours',
};

function headingOf(t: Text, phase: string): { title: string; subtitle: string } {
  const scene = SCENES[phase] ?? 'move';
  const title = t(`title.${scene}`);
  if (scene === 'faith') return { title, subtitle: t('hint.TEMPLE', { gold: FAITH_PRICE }) };
  if (scene === 'ruby') return { title, subtitle: t('subtitle.ruby', { points: RUBY_POINTS }) };
  return { title, subtitle: t(`subtitle.${scene}`) };
}

/** The phases that are a list of actions, and the action cards that may be played. */
export function ChoicesPanel(props: HeliopolisPanelProps): ReactElement {
  const t = useText();
  const { reasonOf } = useOfferReader(t, props.state);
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
      {...headingOf(t, view.state.state)}
      after={
        plays.length > 0 && (
          <Section title={t('move.cards')}>
            <CardGrid
              cards={plays.map(({ card }) => card)}
              below={(id, index) => (
                <CardButton
                  label={t('move.playCard', { card: cardName(t, id) })}
                  reason={reasonOf(at(plays, index).action)}
                  warning={whyIdle(t, view, id)}
                  control={at(plays, index).action.offerId}
                  onClick={() => onChoose(at(plays, index).action)}
                >
                  {t('move.play')}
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
