import { Fragment, type ReactElement } from 'react';
import { findCard } from '../../../catalogue/terraforming/cards';
import { cardIn, labelOf, readOffers } from '../../../catalogue/terraforming/moves';
import { isAllowed } from '../../../protocol/action';
import { reasonOf } from '../../frame/offers';
import { Panel } from '../../frame/Panel/Panel';
import { Choice } from '../../ui/Choice/Choice';
import { Glyph } from '../../ui/Glyph/Glyph';
import { GameCard } from '../GameCard/GameCard';
import { Showcase } from '../Showcase/Showcase';
import { sourceName, type TerraformingPanelProps } from '../view';
import styles from './ChoicePanel.module.scss';

/** Picks one of several effects. */
export function ChoicePanel({ state, actions, onChoose }: TerraformingPanelProps): ReactElement {
  return (
    <Panel
      title={state.state === 'CHOICE_VIRON' ? 'Rejouez une action' : 'Choisissez un effet'}
      subtitle={sourceName(state)}
      before={<Showcase id={state.board?.prompt?.cardId} />}
    >
      {readOffers(state.state, actions).map(({ action, ...move }, index) => {
        const card = cardIn(move);
        return (
          <Fragment key={index}>
            {index > 0 && <p className={styles.or}>OU</p>}
            <Choice
              className={styles.option}
              title={labelOf(action)}
              detail={reasonOf(action) ?? findCard(card)?.name}
              leading={
                card !== undefined && (
                  <span aria-hidden>
                    <GameCard id={card} width={40} thumbnail />
                  </span>
                )
              }
              trailing={<Glyph name="next" />}
              disabled={!isAllowed(action)}
              onClick={() => onChoose(action)}
            />
          </Fragment>
        );
      })}
    </Panel>
  );
}
