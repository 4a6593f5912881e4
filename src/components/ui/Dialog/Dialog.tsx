import { Content, Portal, Root, Title } from '@radix-ui/react-dialog';
import { type ReactElement, type ReactNode, use, useLayoutEffect } from 'react';
import { GameLanguageContext } from '../../language/contexts';
import { BoxContext } from '../host';
import { useThemeAttributes } from '../Theme/Theme';
import styles from './Dialog.module.scss';
import { ignoreRepeatedPress } from './repeatedPress';
import { useFocusReturn } from './useFocusReturn';

export interface DialogProps {
  /** Its heading, and its name for a screen reader. */
  title: string;
  /** `paper` is a titled sheet, `drawer` a tall, dark one, and `screen` fills the window. `bare` shows its content alone. */
  variant?: 'paper' | 'bare' | 'drawer' | 'screen';
  /** The id of what a screen reader should say after the title. */
  describedBy?: string;
  /** Whether a tap beside it closes it. Escape always does. */
  closesOnBackdrop?: boolean;
  /** The language of its text; the table's by default. */
  lang?: string;
  /** Called by Escape, or a tap on the backdrop. Stop rendering it then. */
  onClose: () => void;
  /** What stands under the heading, buttons included. */
  children: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. It traps the focus, then gives it back. */
export function Dialog({
  title,
  variant = 'paper',
  describedBy,
  closesOnBackdrop = true,
  lang,
  onClose,
  children,
}: DialogProps): ReactElement {
  const tableLanguage = use(GameLanguageContext);
  const theme = useThemeAttributes();
  useFocusReturn();

  // The press that opens it must not answer it, nor the one that closes it reach what is beneath.
  useLayoutEffect(() => {
    ignoreRepeatedPress();
    return ignoreRepeatedPress;
  }, []);

  return (
    <Root open onOpenChange={() => onClose()}>
      <Portal>
        {/* Radix's own overlay adds a style element, which the content security policy refuses. */}
        <div
          role="presentation"
          className={styles.overlay}
          {...theme}
          data-variant={variant}
          lang={lang ?? tableLanguage}
          onClick={({ target, currentTarget }) =>
            closesOnBackdrop && target === currentTarget && onClose()
          }
        >
          <Content
            aria-modal
            aria-describedby={describedBy}
            className={styles[variant]}
            // Only the backdrop closes it: the shield against a double tap is outside it too.
            onInteractOutside={(event) => event.preventDefault()}
          >
            <Title className={styles.title}>{title}</Title>
            {/* It has the window, whatever box it was opened from. */}
            <BoxContext value={null}>{children}</BoxContext>
          </Content>
        </div>
      </Portal>
    </Root>
  );
}
