import { type ReactElement, useState } from 'react';
import { plural } from '../../../catalogue/french';
import { faceNamed } from '../../../catalogue/sevenWonders/moves';
import { Section } from '../../frame/Section/Section';
import { Carousel } from '../../ui/Carousel/Carousel';
import type { WondersViewProps } from '../view';
import { WonderSheet } from '../WonderSheet/WonderSheet';

/** Every player's wonder and its floors, opening on the viewer's. */
export function WondersTab({ state, userId }: WondersViewProps): ReactElement {
  const players = Object.entries(state.players ?? {}).flatMap(([id, { wonder, ...player }]) =>
    wonder ? { id, wonder, ...player } : [],
  );
  const [index, setIndex] = useState(
    Math.max(
      0,
      players.findIndex(({ id }) => id === userId),
    ),
  );
  if (players.length === 0)
    return <Section title="Merveilles" empty="Les merveilles ne sont pas encore distribuées." />;
  return (
    <Carousel
      label="Les merveilles"
      variant="wide"
      index={index}
      onIndexChange={setIndex}
      caption={
        <b>
          <bdi>{players[index]?.username}</bdi>
        </b>
      }
    >
      {players.map(({ id, wonder, wonderFace, wonderFloorBuilt }) => {
        const face = faceNamed(wonderFace);
        const built = wonderFloorBuilt ?? 0;
        return (
          <WonderSheet
            key={id}
            wonder={wonder}
            face={face}
            built={built}
            caption={
              face
                ? `Face ${face} · ${plural(built, 'étage bâti', 'étages bâtis')}`
                : 'Face à choisir'
            }
          />
        );
      })}
    </Carousel>
  );
}
