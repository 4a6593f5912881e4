import type { ReactElement } from 'react';
import { isAllowed } from '../../../protocol/action';
import type { AgesAction, AgesState } from '../../../protocol/throughTheAges';
import type { PanelProps } from '../../frame/game';
import { GameArt } from '../../frame/GameArt/GameArt';
import { useOfferReader } from '../../frame/offers';
import { Panel } from '../../frame/Panel/Panel';
import { Choice } from '../../ui/Choice/Choice';
import { Glyph } from '../../ui/Glyph/Glyph';
import { actionName } from '../actionName';
import { useText } from '../text';
import styles from './ActionsPanel.module.scss';

/** One button for each of the player's actions. */
export function ActionsPanel({
  state,
  actions,
  onChoose,
}: PanelProps<AgesState, AgesAction>): ReactElement {
  const t = useText();
  const reader = useOfferReader(t, state);
  return (
    <Panel
      title={t('yourActions')}
      before={
        <div className={styles.art}>
          <GameArt gamekey="throughTheAges" ratio={2.4} />
        </div>
      }
    >
      {actions.map((action, index) => (
        <Choice
          key={index}
          title={actionName(t, reader, action)}
          detail={reader.reasonOf(action) ?? reader.textOf(action, 'description')}
          trailing={isAllowed(action) && <Glyph name="next" />}
          disabled={!isAllowed(action)}
          onClick={() => onChoose(action)}
        />
      ))}
    </Panel>
  );
}
