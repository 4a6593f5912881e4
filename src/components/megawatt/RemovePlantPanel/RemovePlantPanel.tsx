import type { ReactElement } from 'react';
import { Bill } from '../../frame/Bill/Bill';
import { ChooseButton } from '../../frame/ChooseButton/ChooseButton';
import { useDraft } from '../../frame/draft';
import { myPosition } from '../../frame/players';
import { Section } from '../../frame/Section/Section';
import { MegawattPanel } from '../MegawattPanel';
import { PlantRow } from '../PlantRow/PlantRow';
import { useText } from '../text';
import { allowed, fuelLostWith, type MegawattPanelProps } from '../view';

/** Picks the plant to scrap after buying one too many. */
export function RemovePlantPanel({ actions, onChoose, ...view }: MegawattPanelProps): ReactElement {
  const t = useText();
  const offers = allowed('REMOVE_PLANT', actions, 'scrap');
  const removable = offers.map((offer) => offer.plant);
  const [plant, select] = useDraft<number | undefined>('plant', undefined);
  const chosen = offers.find((offer) => offer.plant === plant)?.action;
  const lost = plant === undefined ? '' : fuelLostWith(t, view, plant);
  return (
    <MegawattPanel
      {...view}
      title={t('scrap.title')}
      dock={
        <Bill note={lost && t('scrap.loss', { lost })}>
          {chosen && plant !== undefined ? <b>{t('plant.name', { plant })}</b> : t('scrap.choose')}
        </Bill>
      }
      buttons={
        <ChooseButton action={chosen} onChoose={onChoose}>
          {t('scrap.scrap')}
        </ChooseButton>
      }
    >
      <Section title={t('scrap.tooMany')}>
        <PlantRow
          plants={myPosition(view)?.plants ?? removable}
          columns={2}
          picker={{
            selected: plant,
            onSelect: select,
            reasonFor: (other) => (removable.includes(other) ? undefined : t('scrap.justBought')),
          }}
        />
      </Section>
    </MegawattPanel>
  );
}
