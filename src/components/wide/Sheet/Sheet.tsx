import clsx from 'clsx';
import { type ReactElement, type ReactNode, use, useEffect, useId, useRef } from 'react';
import { createPortal } from 'react-dom';
import { useGameText } from '../../language/catalogue';
import { Button } from '../../ui/Button/Button';
import { useFocusReturn } from '../../ui/Dialog/useFocusReturn';
import { Glyph } from '../../ui/Glyph/Glyph';
import { HostContext } from '../../ui/host';
import { COMMON_TEXT } from '../../ui/text';
import { StageContext } from '../contexts';
import styles from './Sheet.module.scss';

export interface SheetProps {
  title: ReactNode;
  /** The cross, Escape, or a click beside it. */
  onClose: () => void;
  className?: string;
  children: ReactNode;
}

/** Something to look through, laid over the table under its bar: a player's cards, the results. */
export function Sheet({ title, onClose, className, children }: SheetProps): ReactElement {
  const common = useGameText(COMMON_TEXT);
  const stage = use(StageContext);
  const titleId = useId();
  const sheet = useRef<HTMLDivElement>(null);
  const host = use(HostContext);
  useFocusReturn();
  useEffect(() => {
    if (document.hasFocus() && host.isAttending()) sheet.current?.focus({ preventScroll: true });
  }, [host, stage]);

  const drawn = (
    <div
      role="presentation"
      className={styles.shade}
      onClick={({ target, currentTarget }) => target === currentTarget && onClose()}
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
      // The focus stays in the sheet.
      onMouseDown={(event) => event.stopPropagation()}
    >
      <div
        ref={sheet}
        role="dialog"
        aria-labelledby={titleId}
        tabIndex={-1}
        className={clsx(styles.sheet, className)}
      >
        <div className={styles.head}>
          <h2 id={titleId}>{title}</h2>
          <Button size="square" aria-label={common('close')} onClick={onClose}>
            <Glyph name="close" />
          </Button>
        </div>
        <div role="group" aria-labelledby={titleId} tabIndex={0} className={styles.body}>
          {children}
        </div>
      </div>
    </div>
  );
  return stage ? createPortal(drawn, stage) : drawn;
}
