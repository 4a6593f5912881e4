import type { ReactElement } from 'react';
import { faceNamed } from '../../../../catalogue/sevenWonders/moves';
import { FACES } from '../../../../protocol/sevenWonders';
import { useDraft } from '../../../frame/draft';
import { Piece } from '../../../wide/Piece/Piece';
import { useText } from '../../text';
import { wonderTitleOf } from '../../view';
import { WonderSheet } from '../../WonderSheet/WonderSheet';
import type { DecisionProps } from '../props';
import styles from './Offers.module.scss';

/** Both faces of my wonder, side by side. */
export function Faces({ state, userId, offers, chosen, onChoose }: DecisionProps): ReactElement {
  const t = useText();
  const [index, select] = useDraft('face', -1);
  const wonder = state.players?.[userId]?.wonder;
  const selected = faceNamed(chosen?.face) ?? offers.faces[index]?.face;
  return (
    <div className={styles.faces}>
      {wonder &&
        FACES.map((face) => {
          const offer = offers.faces.find((other) => other.face === face);
          return (
            <Piece
              key={face}
              as="div"
              className={styles.face}
              selected={face === selected}
              control={offer?.action.offerId}
              onPick={
                offer &&
                (() => {
                  select(offers.faces.indexOf(offer));
                  onChoose(offer.action);
                })
              }
            >
              <WonderSheet
                wonder={wonder}
                face={face}
                title={t('face', { face })}
                caption={wonderTitleOf(t, wonder)}
              />
            </Piece>
          );
        })}
    </div>
  );
}
