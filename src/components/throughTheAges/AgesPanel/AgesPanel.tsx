import type { ReactElement, ReactNode } from 'react';
import type { AgesOffer } from '../../../catalogue/throughTheAges/moves';
import { isAllowed } from '../../../protocol/action';
import type { AgesAction } from '../../../protocol/throughTheAges';
import { GameArt } from '../../frame/GameArt/GameArt';
import { useOfferReader } from '../../frame/offers';
import { Panel, type PanelLayoutProps } from '../../frame/Panel/Panel';
import { Button, type ButtonProps } from '../../ui/Button/Button';
import { actionName } from '../actionName';
import { ActionsPanel } from '../ActionsPanel/ActionsPanel';
import { OfferList } from '../OfferList/OfferList';
import { useText } from '../text';
import { type AgesPanelProps, describeEra } from '../view';
import styles from './AgesPanel.module.scss';

interface AgesLayoutProps extends Omit<PanelLayoutProps, 'eyebrow' | 'aside'> {
  of: AgesPanelProps;
  /** The offers that the panel has controls for. Every other one is listed, so none is lost. */
  handled: readonly AgesOffer[];
  /** Under the offers that are listed. */
  footer?: ReactNode;
}

/** A decision under its age and round. Without a board, it is a plain list of actions. */
export function AgesPanel({
  of,
  handled,
  children,
  footer,
  ...layout
}: AgesLayoutProps): ReactElement {
  const t = useText();
  const { board } = of.state;
  if (!board) return <ActionsPanel {...of} />;
  const others = of.actions.filter((action) => !handled.some((offer) => offer.action === action));
  return (
    <Panel
      {...layout}
      eyebrow={describeEra(t, board)}
      aside={
        <div className={styles.art}>
          <GameArt gamekey="throughTheAges" ratio={2} />
        </div>
      }
    >
      {children}
      <OfferList {...of} actions={others} />
      {footer}
    </Panel>
  );
}

interface OfferButtonProps extends ButtonProps {
  of: AgesPanelProps;
  action: AgesAction;
}

/** An offer as a button, by its name. */
export function OfferButton({ of, action, children, ...look }: OfferButtonProps): ReactElement {
  const t = useText();
  const reader = useOfferReader(t, of.state);
  return (
    <Button
      className={styles.button}
      {...look}
      disabled={!isAllowed(action)}
      data-control={action.offerId}
      onClick={() => of.onChoose(action)}
    >
      {children ?? actionName(t, reader, action)}
    </Button>
  );
}
