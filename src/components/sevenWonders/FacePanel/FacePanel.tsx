import type { ReactElement } from 'react';
import { only } from '../../../catalogue/moves';
import { readOffers } from '../../../catalogue/sevenWonders/moves';
import { isAllowed } from '../../../protocol/action';
import { ChooseButton } from '../../frame/ChooseButton/ChooseButton';
import { useDraft } from '../../frame/draft';
import { Selectable } from '../../ui/Selectable/Selectable';
import { useText } from '../text';
import { type WondersPanelProps, wonderTitleOf } from '../view';
import { WonderSheet } from '../WonderSheet/WonderSheet';
import { WondersPanel } from '../WondersPanel';
import styles from './FacePanel.module.scss';

/** WONDER_FACE_CHOICE: both faces of the viewer's wonder, floor by floor. */
export function FacePanel({ actions, onChoose, ...view }: WondersPanelProps): ReactElement {
  const t = useText();
  const wonder = view.state.players?.[view.userId]?.wonder ?? {
    idname: 'merveille',
    name: t('faces.unknownWonder'),
  };
  const offers = only(readOffers('WONDER_FACE_CHOICE', actions.filter(isAllowed)), 'chooseFace');
  const [index, select] = useDraft('face', 0);
  const chosen = offers[index]?.action;
  return (
    <div className={styles.faces}>
      <WondersPanel
        {...view}
        title={t('faces.title')}
        buttons={
          <ChooseButton action={chosen} onChoose={onChoose}>
            {t('faces.select')}
          </ChooseButton>
        }
      >
        {offers.map(({ face, action }, place) => (
          <Selectable
            key={place}
            className={styles.face}
            selected={place === index}
            control={`pick:${action.offerId}`}
            onClick={() => select(place)}
          >
            <WonderSheet
              wonder={wonder}
              face={face}
              title={t('face', { face })}
              caption={wonderTitleOf(t, wonder)}
            />
          </Selectable>
        ))}
      </WondersPanel>
    </div>
  );
}
