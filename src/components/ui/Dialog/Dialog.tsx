import { FloatingFocusManager, FloatingOverlay, useFloatingRootContext } from '@floating-ui/react';
import {
  type ReactElement,
  type ReactNode,
  useDeferredValue,
  useEffect,
  useId,
  useLayoutEffect,
  useState,
} from 'react';
import { createPortal } from 'react-dom';
import { useThemeName } from '../Theme/Theme';
import { themeAttributes } from '../Theme/tokens';
import styles from './Dialog.module.scss';
import { ignoreRepeatedPress } from './repeatedPress';
import { usePageFocus } from './usePageFocus';

export interface DialogProps {
  title: string;
  /** `paper` is a titled sheet; `bare` shows its content alone, over the whole screen. */
  variant?: 'paper' | 'bare';
  /** The id of what a screen reader should say after the title. */
  describedBy?: string;
  /** Whether a tap beside it closes it. Escape always does. */
  closesOnBackdrop?: boolean;
  lang?: string;
  onClose: () => void;
  children: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. It traps the focus, then gives it back. */
export function Dialog({
  title,
  variant = 'paper',
  describedBy,
  closesOnBackdrop = true,
  lang = 'fr',
  onClose,
  children,
}: DialogProps): ReactElement {
  const titleId = useId();
  // A page in a frame must not take the focus back from the page around.
  const hasFocus = usePageFocus();
  // The backdrop answers the tap at once. What stands on it, often a card, rises a frame later.
  const hasRisen = useDeferredValue(true, false);
  const [dialog, setDialog] = useState<HTMLElement | null>(null);
  // `useFloating` would bring the positioning engine, which a centred dialog has no use for.
  const context = useFloatingRootContext({
    open: true,
    elements: { reference: null, floating: dialog },
  });

  // The press that opens it must not answer it, nor the one that closes it reach what is beneath.
  useLayoutEffect(() => {
    ignoreRepeatedPress();
    return ignoreRepeatedPress;
  }, []);

  useEffect(() => {
    const closeOnEscape = ({ key }: KeyboardEvent): void => {
      if (key === 'Escape') onClose();
    };
    document.addEventListener('keydown', closeOnEscape);
    return () => document.removeEventListener('keydown', closeOnEscape);
  }, [onClose]);

  return createPortal(
    <FloatingOverlay
      className={styles.overlay}
      {...themeAttributes(useThemeName())}
      data-variant={variant}
      lang={lang}
      onClick={({ target, currentTarget }) =>
        closesOnBackdrop && target === currentTarget && onClose()
      }
    >
      {hasRisen && (
        <FloatingFocusManager context={context} returnFocus={hasFocus}>
          <div
            ref={setDialog}
            role="dialog"
            aria-modal
            aria-labelledby={titleId}
            aria-describedby={describedBy}
            tabIndex={-1}
            className={styles[variant]}
          >
            <h2 id={titleId} className={styles.title}>
              {title}
            </h2>
            {children}
          </div>
        </FloatingFocusManager>
      )}
    </FloatingOverlay>,
    document.body,
  );
}
