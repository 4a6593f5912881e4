import type { ReactElement, ReactNode } from 'react';
import { only } from '../../../../catalogue/moves';
import { findCard } from '../../../../catalogue/terraforming/cards';
import { describeEffects } from '../../../../catalogue/terraforming/describe';
import {
  GREENERY_PLANTS,
  type ProjectId,
  SCALES,
  standardProjectOf,
  standardProjectsOf,
  TEMPERATURE_HEAT,
} from '../../../../catalogue/terraforming/figures';
import type { Effect } from '../../../../catalogue/terraforming/vocabulary';
import { capitalised, quantity, titleOf } from '../../../../catalogue/terraforming/words';
import { myPosition } from '../../../frame/players';
import { Piece } from '../../../wide/Piece/Piece';
import { type Look, TAG_LOOKS, THING_LOOKS, TRACK_LOOKS } from '../../pieces/looks';
import { Coin, Piece as Token } from '../../pieces/pieces';
import { useText } from '../../text';
import { useTableText } from '../text';
import type { Play } from '../usePlay';
import styles from './side.module.scss';

const LOOKS: Record<ProjectId, Look> = {
  POWER_PLANT: THING_LOOKS.energy,
  ASTEROID: TRACK_LOOKS.temperature,
  AQUIFER: TRACK_LOOKS.oceans,
  VENUS: TRACK_LOOKS.venus,
  FOREST: THING_LOOKS.plant,
  CITY: TAG_LOOKS.city,
};

export function ProjectFacts({ effects }: { effects: Effect[] }): ReactElement {
  return <p>{capitalised(describeEffects(useText(), effects))}</p>;
}

/** Plants, heat and the standard projects. */
export function Projects({ play }: { play: Play }): ReactElement {
  const t = useText();
  const words = useTableText();
  const { board, offers, handle } = play;
  const me = myPosition(play);
  const charter = findCard(me?.corporation)?.always;

  /** `like` is the standard project that has the same effect. */
  function row(
    id: string,
    like: ProjectId,
    name: string,
    price: string,
    sign: ReactNode,
  ): ReactElement {
    const { effects, raises } = standardProjectOf(like);
    const isMaxed = raises && board.parameters[raises] >= SCALES[raises].max;
    return (
      <Piece
        key={id}
        {...handle(`project:${id}`)}
        spot={`project:${id}`}
        side="left"
        className={styles.project}
        explanation={
          <>
            <b>
              {name} · {price}
            </b>
            <ProjectFacts effects={effects} />
          </>
        }
      >
        <Token look={id === 'heat' ? THING_LOOKS.heat : LOOKS[like]} round={id === like} />
        <b className={styles.name}>{name}</b>{' '}
        <span className={styles.price}>{isMaxed ? words('maxed') : sign}</span>
      </Piece>
    );
  }

  function conversion(kind: 'plant' | 'heat', like: ProjectId, usual: number): ReactElement {
    const cost = only(offers, kind)[0]?.cost ?? usual;
    const sign = me ? `${me.stock[kind]} / ${cost}` : cost;
    return row(kind, like, t(`menu.${kind}`), quantity(t, cost, kind), sign);
  }

  return (
    <section className={styles.area} aria-label={words('projects')}>
      <h3>{words('projects')}</h3>
      <div className={styles.projects}>
        {conversion('plant', 'FOREST', charter?.greeneryPlants ?? GREENERY_PLANTS)}
        {conversion('heat', 'ASTEROID', TEMPERATURE_HEAT)}
        {standardProjectsOf(board).map(({ id, cost: printed }) => {
          const discount = (id === 'POWER_PLANT' && charter?.powerPlantDiscount) || 0;
          const offer = only(offers, 'project').find(({ project }) => project === id);
          const cost = offer?.cost ?? printed - discount;
          return row(id, id, titleOf(t, id), quantity(t, cost, 'money'), <Coin amount={cost} />);
        })}
      </div>
    </section>
  );
}
