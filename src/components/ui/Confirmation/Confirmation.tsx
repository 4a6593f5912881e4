import { type ReactElement, type ReactNode, use, useId } from 'react';
import { useTextIn } from '../../language/catalogue';
import { GameLanguageContext, type Language } from '../../language/contexts';
import { Button } from '../Button/Button';
import { Dialog } from '../Dialog/Dialog';
import { Notice } from '../Notice/Notice';
import { COMMON_TEXT } from '../text';
import styles from './Confirmation.module.scss';

export interface ConfirmationProps {
  /** The question: it names the thing and its price. */
  children: ReactNode;
  /** Why Oui cannot be pressed for now. */
  blockedBy?: string;
  /** The language of the two answers; the table's by default. */
  lang?: Language;
  /** Called by Oui. */
  onConfirm: () => void;
  /** Non, or Escape. */
  onCancel: () => void;
}

export function Confirmation({
  children,
  blockedBy,
  lang,
  onConfirm,
  onCancel,
}: ConfirmationProps): ReactElement {
  const t = useTextIn(COMMON_TEXT, lang ?? use(GameLanguageContext));
  const questionId = useId();
  return (
    // A question is answered, and never dismissed by a stray tap.
    <Dialog
      title={t('confirmation')}
      lang={t.language}
      describedBy={questionId}
      closesOnBackdrop={false}
      onClose={onCancel}
    >
      <div id={questionId} className={styles.question}>
        {children}
      </div>
      {blockedBy && <Notice tone="warning">{blockedBy}</Notice>}
      <div className={styles.answers}>
        <Button variant="paper" data-control="no" onClick={onCancel}>
          {t('no')}
        </Button>
        <Button
          variant="primary"
          disabled={blockedBy !== undefined}
          data-control="yes"
          onClick={onConfirm}
        >
          {t('yes')}
        </Button>
      </div>
    </Dialog>
  );
}
