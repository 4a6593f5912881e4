import type { ReactElement } from 'react';
import { idsOf } from '../../../protocol/heliopolis';
import { playerOf } from '../../../protocol/state';
import { PlayerName } from '../../frame/PlayerName/PlayerName';
import { Section } from '../../frame/Section/Section';
import { CardGrid } from '../CardGrid/CardGrid';
import { useText } from '../text';
import type { HeliopolisViewProps } from '../view';

/** Bâtiments: what each player has built, the viewer first. */
export function BuildingsTab({ state, userId }: HeliopolisViewProps): ReactElement {
  const t = useText();
  const players = Object.entries(state.players ?? {}).sort(
    ([a], [b]) => Number(b === userId) - Number(a === userId),
  );
  return (
    <>
      {players.map(([id, { username, buildings = [] }]) => (
        <Section
          key={id}
          title={playerOf(state, id) ? <PlayerName state={state} userId={id} /> : (username ?? id)}
          aside={t('buildings', { count: buildings.length })}
          empty={buildings.length === 0 && t('nothingBuilt')}
        >
          <CardGrid cards={idsOf(buildings)} />
        </Section>
      ))}
    </>
  );
}
