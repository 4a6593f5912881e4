import { Fragment, type ReactElement } from 'react';
import { cardIn, readOffers } from '../../../catalogue/terraforming/moves';
import { isAllowed } from '../../../protocol/action';
import { useOfferReader } from '../../frame/offers';
import { Panel } from '../../frame/Panel/Panel';
import { Choice } from '../../ui/Choice/Choice';
import { Glyph } from '../../ui/Glyph/Glyph';
import { GameCard } from '../GameCard/GameCard';
import { Showcase } from '../Showcase/Showcase';
import { useText } from '../text';
import { offerLabel, sourceName, type TerraformingPanelProps } from '../view';
import styles from './ChoicePanel.module.scss';

/** Picks one of several effects. */
export function ChoicePanel({ state, actions, onChoose }: TerraformingPanelProps): ReactElement {
  const t = useText();
  const { reasonOf } = useOfferReader(t, state);
  return (
    <Panel
      title={t(state.state === 'CHOICE_VIRON' ? 'choice.repeat' : 'choice.title')}
      subtitle={sourceName(t, state)}
      before={<Showcase id={state.board?.prompt?.cardId} />}
    >
      {readOffers(state.state, actions).map(({ action, ...move }, index) => {
        const card = cardIn(move);
        return (
          <Fragment key={index}>
            {index > 0 && <p className={styles.or}>{t('choice.or')}</p>}
            <Choice
              className={styles.option}
              title={offerLabel(t, action)}
              detail={reasonOf(action) ?? t.find(`card.${card}`)}
              leading={
                card !== undefined && (
                  <span aria-hidden>
                    <GameCard id={card} width={40} thumbnail />
                  </span>
                )
              }
              trailing={<Glyph name="next" />}
              disabled={!isAllowed(action)}
              data-control={action.offerId}
              onClick={() => onChoose(action)}
            />
          </Fragment>
        );
      })}
    </Panel>
  );
}
