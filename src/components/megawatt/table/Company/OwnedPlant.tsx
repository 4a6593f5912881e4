import type { ReactElement } from 'react';
import { Glyph } from '../../../ui/Glyph/Glyph';
import { Piece, type PieceProps } from '../../../wide/Piece/Piece';
import { PlantCard } from '../../PlantCard/PlantCard';
import { useText } from '../../text';
import { fuelLostWith } from '../../view';
import { PlantFacts } from '../facts';
import type { AreaProps } from '../usePlay';
import styles from './Company.module.scss';

/** A player's plant. The viewer's own is clicked to fire it, stop it or scrap it. */
export function OwnedPlant({
  play,
  plant,
  owner,
}: AreaProps & { plant: number; owner: string }): ReactElement {
  const t = useText();
  const { view, scrap, power, asked, pick, onChoose } = play;
  const isMine = owner === view.userId;
  const scrapping = scrap?.offers.get(plant);
  const { run, toggled } = power?.plants.get(plant) ?? {};
  const lost = scrapping && fuelLostWith(t, view, plant);

  function handling(): Partial<PieceProps> {
    if (scrapping) {
      return {
        selected: scrap?.picked === scrapping,
        onPick() {
          pick.plant(plant);
          onChoose(scrapping.action);
        },
      };
    }
    if (power && isMine) {
      if (toggled !== undefined) return { selected: !!run, onPick: () => pick.runs(toggled) };
      return run ? { selected: true } : { reason: t('power.noFuel') };
    }
    if (asked?.kind === 'power') return { selected: plant in asked.runs };
    return { selected: asked?.kind === 'scrap' && asked.plant === plant };
  }

  return (
    <Piece
      as="div"
      side="right"
      spot={`plant:${plant}`}
      className={styles.plant}
      explanation={
        <>
          <PlantFacts price={plant} />
          {lost && <b>{t('scrap.loss', { lost })}</b>}
        </>
      }
      {...handling()}
    >
      <PlantCard price={plant} />
      {power && isMine && (
        <span className={styles.switch} data-on={!!run || undefined} aria-hidden>
          <Glyph name={run ? 'check' : 'pause'} size={14} />
          <span>{run ? t('power.on') : t('power.off')}</span>
        </span>
      )}
    </Piece>
  );
}
