import {
  FloatingFocusManager,
  FloatingOverlay,
  FloatingPortal,
  useDismiss,
  useFloating,
  useInteractions,
} from '@floating-ui/react';
import { type ReactElement, type ReactNode, useId } from 'react';
import { useThemeName } from '../Theme/Theme';
import styles from './Dialog.module.scss';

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
  const {
    refs: { setFloating },
    context,
  } = useFloating({ open: true, onOpenChange: () => onClose() });
  const dismiss = useDismiss(context, {
    outsidePress: closesOnBackdrop,
    outsidePressEvent: 'click',
  });
  const { getFloatingProps } = useInteractions([dismiss]);
  return (
    <FloatingPortal>
      <FloatingOverlay
        lockScroll
        className={styles.overlay}
        data-theme={useThemeName()}
        data-variant={variant}
        lang={lang}
      >
        <FloatingFocusManager context={context}>
          <div
            ref={setFloating}
            role="dialog"
            aria-modal
            aria-labelledby={titleId}
            aria-describedby={describedBy}
            className={styles[variant]}
            {...getFloatingProps()}
          >
            <h2 id={titleId} className={styles.title}>
              {title}
            </h2>
            {children}
          </div>
        </FloatingFocusManager>
      </FloatingOverlay>
    </FloatingPortal>
  );
}
