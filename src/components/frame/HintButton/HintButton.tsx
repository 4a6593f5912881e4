import type { ReactElement } from 'react';
import { Button } from '../../ui/Button/Button';
import { Glyph } from '../../ui/Glyph/Glyph';
import styles from '../RulesButton/RulesButton.module.scss';
import { useText } from '../text';

export interface HintButtonProps {
  /** `disc` fits a line of text. */
  variant?: 'square' | 'disc';
  /** Ignores presses, for when no hint can be asked for. */
  disabled?: boolean;
  /** Asks for a bot's advice on this decision. */
  onClick: () => void;
}

/** The bulb that asks what a strong bot would play. */
export function HintButton({ variant = 'square', ...button }: HintButtonProps): ReactElement {
  const t = useText();
  const named = { ...button, 'aria-label': t('hint'), title: t('hint') };
  const glyph = <Glyph name="bulb" />;
  return variant === 'disc' ? (
    <button type="button" className={styles.disc} {...named}>
      <span>{glyph}</span>
    </button>
  ) : (
    <Button size="square" {...named}>
      {glyph}
    </Button>
  );
}
