import { type ReactElement, useState } from 'react';
import { Button, type ButtonProps } from '../../ui/Button/Button';
import { Glyph } from '../../ui/Glyph/Glyph';
import { useRoomText } from '../text';
import styles from './CopyButton.module.scss';

export interface CopyButtonProps extends Pick<ButtonProps, 'variant'> {
  /** The link that a press hands to `onCopy`. */
  url: string;
  /** Resolves to whether the browser allowed it. */
  onCopy: (url: string) => Promise<boolean>;
}

/** Copies a link and says so. If the browser refuses, it shows the link to be copied by hand. */
export function CopyButton({ url, variant, onCopy }: CopyButtonProps): ReactElement {
  const t = useRoomText();
  const [last, setLast] = useState<{ url: string; isCopied: boolean }>();
  const isCopied = last?.url === url ? last.isCopied : undefined;
  return (
    <>
      <Button
        size="small"
        variant={variant}
        grow
        aria-live="polite"
        onClick={() => void onCopy(url).then((isDone) => setLast({ url, isCopied: isDone }))}
      >
        <Glyph name={isCopied ? 'check' : 'copy'} /> {isCopied ? t('copied') : t('copy')}
      </Button>
      {isCopied === false && (
        <p role="alert" className={styles.link}>
          {t('notCopied', { url })}
        </p>
      )}
    </>
  );
}
