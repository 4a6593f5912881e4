import type { ReactElement } from 'react';
import { Bill } from '../../frame/Bill/Bill';
import { ChooseButton } from '../../frame/ChooseButton/ChooseButton';
import { useDraft } from '../../frame/draft';
import { myPosition } from '../../frame/players';
import { Section } from '../../frame/Section/Section';
import { MegawattPanel } from '../MegawattPanel';
import { PlantRow } from '../PlantRow/PlantRow';
import { allowed, fuelLostWith, type MegawattPanelProps } from '../view';

/** Picks the plant to scrap after buying one too many. */
export function RemovePlantPanel({ actions, onChoose, ...view }: MegawattPanelProps): ReactElement {
  const offers = allowed('REMOVE_PLANT', actions, 'scrap');
  const removable = offers.map((offer) => offer.plant);
  const [plant, select] = useDraft<number | undefined>('plant', undefined);
  const chosen = offers.find((offer) => offer.plant === plant)?.action;
  const lost = plant === undefined ? '' : fuelLostWith(view, plant);
  return (
    <MegawattPanel
      {...view}
      title="Faites de la place"
      dock={
        <Bill note={lost && `Vous perdrez ${lost}`}>
          {chosen ? <b>Centrale {plant}</b> : 'Choisissez la centrale à démanteler'}
        </Bill>
      }
      buttons={
        <ChooseButton action={chosen} onChoose={onChoose}>
          Démanteler
        </ChooseButton>
      }
    >
      <Section title="Une centrale de trop">
        <PlantRow
          plants={myPosition(view)?.plants ?? removable}
          columns={2}
          picker={{
            selected: plant,
            onSelect: select,
            reasonFor: (other) => (removable.includes(other) ? undefined : 'Tout juste achetée'),
          }}
        />
      </Section>
    </MegawattPanel>
  );
}
