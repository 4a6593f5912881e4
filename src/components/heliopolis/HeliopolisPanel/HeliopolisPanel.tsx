import type { ReactElement, ReactNode } from 'react';
import { type HeliopolisOffer, readOffers } from '../../../catalogue/heliopolis/moves';
import { isAllowed } from '../../../protocol/action';
import { Panel } from '../../frame/Panel/Panel';
import { Button } from '../../ui/Button/Button';
import { ActionList } from '../ActionList/ActionList';
import { Purse } from '../Purse/Purse';
import { useText } from '../text';
import type { HeliopolisPanelProps } from '../view';
import styles from './HeliopolisPanel.module.scss';
import { Skyline } from './Skyline';

export interface HeliopolisLayoutProps extends HeliopolisPanelProps {
  title: string;
  subtitle: string;
  /** Says which offers the panel has controls for. Every other one is listed, so none is lost. */
  handles: (offer: HeliopolisOffer) => boolean;
  children?: ReactNode;
  /** Around the children, or beside them on a phone held sideways. */
  before?: ReactNode;
  after?: ReactNode;
  dock?: ReactNode;
  /** They follow Passer, when there is a pass. */
  buttons?: ReactNode;
}

/** A decision under the sky of Heliopolis, with the viewer's resources always in sight. */
export function HeliopolisPanel({
  title,
  subtitle,
  handles,
  children,
  before,
  after,
  dock,
  buttons,
  actions,
  onChoose,
  ...view
}: HeliopolisLayoutProps): ReactElement {
  const t = useText();
  const { board } = view.state;
  const others = readOffers(view.state.state, actions).filter((offer) => !handles(offer));
  const pass = others.find(({ kind }) => kind === 'pass')?.action;
  return (
    <div className={styles.sky}>
      <Panel
        title={<span className={styles.title}>{title}</span>}
        subtitle={<span className={styles.subtitle}>{subtitle}</span>}
        aside={<span className={styles.horizon} />}
        backdrop={
          <Skyline
            className={styles.skyline}
            eclipse={board && board.eclipse / board.eclipseSize}
          />
        }
        before={
          <>
            <div className={styles.purse}>
              <Purse {...view} />
            </div>
            {before}
          </>
        }
        after={after}
        dock={dock}
        buttons={
          (pass || buttons) && (
            <>
              {pass && (
                <Button
                  grow={!buttons}
                  disabled={!isAllowed(pass)}
                  data-control={pass.offerId}
                  onClick={() => onChoose(pass)}
                >
                  {t('pass')}
                </Button>
              )}
              {buttons}
            </>
          )
        }
      >
        {children}
        <ActionList
          {...view}
          offers={others.filter(({ action }) => action !== pass)}
          onChoose={onChoose}
        />
      </Panel>
    </div>
  );
}
