import { type ReactElement, type ReactNode, useState } from 'react';
import { useGameText } from '../../language/catalogue';
import { Button } from '../Button/Button';
import { Dialog } from '../Dialog/Dialog';
import { COMMON_TEXT } from '../text';
import styles from './Enlargeable.module.scss';

export interface EnlargeableProps {
  /** The card's name. */
  title: string;
  /** What is tapped: the card, usually as a thumbnail. */
  children: ReactNode;
  /** What fills the screen; the same card by default. It is sized by `--card-width`. */
  enlarged?: ReactNode;
}

/** A card that opens its full-screen view when tapped. */
export function Enlargeable({
  title,
  children,
  enlarged = children,
}: EnlargeableProps): ReactElement {
  const t = useGameText(COMMON_TEXT);
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        className={styles.trigger}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {children}
      </button>
      {isOpen && (
        <Dialog title={title} variant="bare" onClose={() => setOpen(false)}>
          <div className={styles.enlarged}>{enlarged}</div>
          <Button onClick={() => setOpen(false)}>{t('close')}</Button>
        </Dialog>
      )}
    </>
  );
}
