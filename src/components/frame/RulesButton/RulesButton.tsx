import { createContext, type ReactElement, use } from 'react';
import { Button } from '../../ui/Button/Button';
import { Glyph } from '../../ui/Glyph/Glyph';
import { useText } from '../text';
import styles from './RulesButton.module.scss';

/** Opens the rules. Undefined in a game that has none. */
export const RulesAccess = createContext<(() => void) | undefined>(undefined);

interface Props {
  /** `disc` fits a line of text, and `worded` says what it is. */
  variant?: 'square' | 'disc' | 'worded';
}

/** The "?" that opens the rules over the game. */
export function RulesButton({ variant = 'square' }: Props): ReactElement | undefined {
  const t = useText();
  const onClick = use(RulesAccess);
  const opener = {
    onClick,
    'aria-haspopup': 'dialog',
    'aria-label': t('rules.title'),
    'data-rules': true,
  } as const;
  const glyph = <Glyph name="help" />;
  if (!onClick) return undefined;
  return variant === 'disc' ? (
    <button type="button" className={styles.disc} {...opener}>
      <span>{glyph}</span>
    </button>
  ) : (
    <Button size={variant === 'worded' ? 'small' : 'square'} {...opener}>
      {glyph} {variant === 'worded' && t('rules.title')}
    </Button>
  );
}
