import type { ReactElement } from 'react';
import { only } from '../../../catalogue/moves';
import { SCALES } from '../../../catalogue/terraforming/figures';
import { readOffers } from '../../../catalogue/terraforming/moves';
import { reading } from '../../../catalogue/terraforming/words';
import { Panel } from '../../frame/Panel/Panel';
import { Choice } from '../../ui/Choice/Choice';
import { Glyph } from '../../ui/Glyph/Glyph';
import { Gauges } from '../Gauges/Gauges';
import { TRACK_LOOKS } from '../pieces/looks';
import { Piece } from '../pieces/pieces';
import { useText } from '../text';
import type { TerraformingPanelProps } from '../view';

/** Picks the parameter that the World Government raises. */
export function GovernmentPanel({
  state,
  actions,
  onChoose,
}: TerraformingPanelProps): ReactElement {
  const t = useText();
  const { board } = state;
  return (
    <Panel
      title={t('government.title')}
      subtitle={t('government.hint')}
      before={board && <Gauges board={board} />}
    >
      {only(readOffers(state.state, actions), 'govern').map(({ parameter, action }) => {
        const value = board?.parameters[parameter];
        return (
          <Choice
            key={parameter}
            title={t(`scale.${parameter}`)}
            detail={
              value === undefined
                ? undefined
                : t('government.step', {
                    from: reading(t, parameter, value),
                    to: reading(t, parameter, value + SCALES[parameter].step),
                  })
            }
            leading={
              <span aria-hidden>
                <Piece look={TRACK_LOOKS[parameter]} round size={40} />
              </span>
            }
            trailing={<Glyph name="next" />}
            data-control={action.offerId}
            onClick={() => onChoose(action)}
          />
        );
      })}
    </Panel>
  );
}
