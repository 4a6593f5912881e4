import type { ReactElement } from 'react';
import type { Sky } from '../../../catalogue/definition';
import { gameIcon } from '../../../catalogue/gameIcon';
import { only } from '../../../catalogue/moves';
import { describeEffects } from '../../../catalogue/terraforming/describe';
import { type ProjectId, standardProjectsOf } from '../../../catalogue/terraforming/figures';
import { capitalised, titleOf } from '../../../catalogue/terraforming/words';
import { isAllowed } from '../../../protocol/action';
import { useOfferReader } from '../../frame/offers';
import { Panel } from '../../frame/Panel/Panel';
import { Button } from '../../ui/Button/Button';
import { Choice } from '../../ui/Choice/Choice';
import { Scene } from '../../ui/Scene/Scene';
import { Coin } from '../pieces/pieces';
import { useText } from '../text';
import { offerLabel } from '../view';
import styles from './MainPanel.module.scss';
import type { SubScreenProps } from './turn';

const PICTURES: Record<ProjectId, { sky: Sky; subject: string }> = {
  POWER_PLANT: { sky: 'violet', subject: gameIcon('power-lightning') },
  ASTEROID: { sky: 'rose', subject: gameIcon('burning-meteor') },
  AQUIFER: { sky: 'azure', subject: gameIcon('water-drop') },
  VENUS: { sky: 'sand', subject: gameIcon('air-balloon') },
  FOREST: { sky: 'leaf', subject: gameIcon('pine-tree') },
  CITY: { sky: 'ember', subject: gameIcon('modern-city') },
};

export function StandardProjects({
  state,
  offers,
  onChoose,
  onBack,
}: SubScreenProps): ReactElement {
  const t = useText();
  const { reasonOf } = useOfferReader(t, state);
  const projects = only(offers, 'project');
  const unknown = projects.filter(({ project }) => !(project in PICTURES));
  return (
    <div className={styles.wideBody}>
      <Panel
        title={t('projects.title')}
        buttons={
          <Button grow data-control="back" onClick={onBack}>
            {t('do.back')}
          </Button>
        }
      >
        <ul className={styles.projects}>
          {standardProjectsOf(state.board).map(({ id, cost, effects }) => {
            const name = titleOf(t, id);
            const offer = projects.find(({ project }) => project === id);
            const refusal = offer ? reasonOf(offer.action) : t('projects.closed');
            return (
              <li key={id}>
                <span className={styles.picture}>
                  <Scene {...PICTURES[id]} seed={id} ratio={1} />
                </span>
                <p>
                  <b>{name}</b> <small>{refusal ?? capitalised(describeEffects(t, effects))}</small>
                </p>
                <Coin amount={offer?.cost ?? cost} size={32} />
                <Button
                  size="small"
                  aria-label={t('projects.play', { name })}
                  disabled={refusal !== undefined}
                  data-control={offer?.action.offerId}
                  onClick={() => offer && onChoose(offer.action)}
                >
                  {t('do.play')}
                </Button>
              </li>
            );
          })}
        </ul>
        {unknown.map(({ action }, index) => (
          <Choice
            key={index}
            title={offerLabel(t, action)}
            disabled={!isAllowed(action)}
            onClick={() => onChoose(action)}
          />
        ))}
      </Panel>
    </div>
  );
}
