import clsx from 'clsx';
import type { ReactElement } from 'react';
import { Button } from '../../ui/Button/Button';
import { ignoreRepeatedPress } from '../../ui/Dialog/repeatedPress';
import { Glyph } from '../../ui/Glyph/Glyph';
import { usePageKeys } from '../../ui/usePageKeys';
import { useText } from '../text';
import styles from './UndoButton.module.scss';

export interface UndoButtonProps {
  /** Otherwise it is dashed, and keeps its place. */
  canUndo: boolean;
  /** Also called by Ctrl+Z or Cmd+Z. */
  onUndo: () => void;
  /** `stacked` has its word under its arrow, for a phone's bar. */
  variant?: 'stacked' | 'inline';
  /** Added to its outer element, to place or size it. */
  className?: string;
}

function isUndoKey(event: KeyboardEvent): boolean {
  const { key, ctrlKey, metaKey, shiftKey, altKey, repeat, target } = event;
  if (key.toLowerCase() !== 'z' || !(ctrlKey || metaKey) || shiftKey || altKey || repeat)
    return false;
  // A field undoes its own typing, and a modal dialog hides what would be taken back.
  const isTyping =
    target instanceof Element && target.matches('textarea, input:not([type=radio], [type=range])');
  return !isTyping && !document.querySelector('[aria-modal=true]');
}

/** Takes back the viewer's last play at once, with no confirmation: bots do not wait long. */
export function UndoButton({
  canUndo,
  onUndo,
  variant = 'stacked',
  className,
}: UndoButtonProps): ReactElement {
  const t = useText();
  usePageKeys((event) => {
    if (!canUndo || !isUndoKey(event)) return;
    event.preventDefault();
    onUndo();
  });

  function press(): void {
    if (!canUndo) return;
    // On a quick link, a double tap would take back the play before it too.
    ignoreRepeatedPress();
    onUndo();
  }
  return (
    <Button
      size="small"
      className={clsx(styles.undo, variant === 'stacked' && styles.stacked, className)}
      aria-label={t('undo.name')}
      aria-disabled={!canUndo}
      aria-keyshortcuts="Control+Z Meta+Z"
      title={canUndo ? t('undo.name') : t('undo.nothing')}
      data-undo
      onClick={press}
    >
      <Glyph name="undo" size={20} />
      <span>{t('undo.word')}</span>
    </Button>
  );
}
