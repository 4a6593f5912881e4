import { type ReactElement, use, useEffect, useEffectEvent, useId, useRef } from 'react';
import { useGameText } from '../../language/catalogue';
import { Button } from '../../ui/Button/Button';
import type { ConfirmationProps } from '../../ui/Confirmation/Confirmation';
import { ignoreRepeatedPress } from '../../ui/Dialog/repeatedPress';
import { useFocusReturn } from '../../ui/Dialog/useFocusReturn';
import { HostContext } from '../../ui/host';
import { Notice } from '../../ui/Notice/Notice';
import { COMMON_TEXT } from '../../ui/text';
import { usePageKeys } from '../../ui/usePageKeys';
import { Beside } from '../Beside/Beside';
import { StageContext } from '../contexts';
import { Key } from '../TableLayout/Key';
import { useWideText } from '../text';
import styles from './Asking.module.scss';

interface Props extends ConfirmationProps {
  /** What was pressed. */
  anchor: Element | undefined;
}

/** The confirmation, beside its piece. The table stays alive: a click elsewhere on it is a Non. */
export function Asking({ anchor, children, blockedBy, onConfirm, onCancel }: Props): ReactElement {
  const common = useGameText(COMMON_TEXT);
  const t = useWideText();
  const stage = use(StageContext);
  const [titleId, questionId] = [useId(), useId()];
  const yes = useRef<HTMLButtonElement>(null);
  const host = use(HostContext);
  useFocusReturn();

  useEffect(() => {
    ignoreRepeatedPress();
    return ignoreRepeatedPress;
  }, []);

  useEffect(() => {
    if (!blockedBy && host.isAttending()) yes.current?.focus({ preventScroll: true });
  }, [host, blockedBy]);

  const cancel = useEffectEvent(onCancel);
  useEffect(() => {
    const listening = new AbortController();
    stage?.addEventListener(
      'click',
      ({ target }) => (target as Element).closest('[data-beside], [data-rules]') ?? cancel(),
      { capture: true, signal: listening.signal },
    );
    return () => listening.abort();
  }, [stage]);

  usePageKeys((event) => {
    const target = event.target as Element;
    // The rules open over the question, which waits for them.
    if (target.closest('[data-variant=screen], [data-variant=bare]')) return;
    const isOnControl = target.matches('a, button, input, [role=button]');
    // A key that picks another piece makes no click.
    if (['Enter', ' '].includes(event.key) && target.matches('[data-piece=lit]')) onCancel();
    if (event.key === 'Escape') onCancel();
    else if (event.key === 'Enter' && !isOnControl) yes.current?.click();
    else return;
    // A sheet beneath stays open, and the main button unpressed.
    event.stopPropagation();
    event.preventDefault();
  }, true);

  return (
    <Beside
      anchor={anchor?.isConnected ? anchor : undefined}
      role="dialog"
      aria-labelledby={titleId}
      aria-describedby={questionId}
      className={styles.asking}
      data-beside
    >
      <h2 id={titleId}>{common('confirmation')}</h2>
      <div id={questionId} className={styles.question}>
        {children}
      </div>
      {blockedBy && <Notice tone="warning">{blockedBy}</Notice>}
      <div className={styles.answers}>
        <Button
          variant="paper"
          size="small"
          aria-keyshortcuts="Escape"
          data-control="no"
          onClick={onCancel}
        >
          {common('no')}
          <Key>{t('escape')}</Key>
        </Button>
        <Button
          ref={yes}
          variant="primary"
          size="small"
          disabled={blockedBy !== undefined}
          data-control="yes"
          onClick={onConfirm}
        >
          {common('yes')}
          <Key />
        </Button>
      </div>
    </Beside>
  );
}
