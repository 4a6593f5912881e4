import { type ReactElement, useState } from 'react';
import { readName } from '../../../catalogue/common/names';
import { faceNamed } from '../../../catalogue/sevenWonders/moves';
import { Section } from '../../frame/Section/Section';
import { useGameText } from '../../language/catalogue';
import { Carousel } from '../../ui/Carousel/Carousel';
import { COMMON_TEXT } from '../../ui/text';
import { useText } from '../text';
import type { WondersViewProps } from '../view';
import { WonderSheet } from '../WonderSheet/WonderSheet';

/** Every player's wonder and its floors, opening on the viewer's. */
export function WondersTab({ state, userId }: WondersViewProps): ReactElement {
  const t = useText();
  const common = useGameText(COMMON_TEXT);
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
    return <Section title={t('wonders.title')} empty={t('wonders.empty')} />;
  return (
    <Carousel
      label={t('wonders.label')}
      variant="wide"
      index={index}
      onIndexChange={setIndex}
      caption={
        <b>
          <bdi>{readName(common, players[index]?.username ?? '')}</bdi>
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
            caption={face ? t('wonders.progress', { face, count: built }) : t('wonders.noFace')}
          />
        );
      })}
    </Carousel>
  );
}
