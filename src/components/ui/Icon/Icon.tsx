import clsx from 'clsx';
import type { ReactElement } from 'react';
import styles from './Icon.module.scss';

export interface IconProps {
  /** The address of a one-colour drawing. It takes the colour of the text. */
  src: string;
  /** In pixels; the size of the text by default. */
  size?: number;
  /** What it means. Without it, the icon is decoration. */
  label?: string;
  /** Added to its outer element, to place or size it. */
  className?: string;
}

export function Icon({ src, size, label, className }: IconProps): ReactElement {
  // Chromium reads the unprefixed property from version 120.
  const mask = `url("${src}")`;
  return (
    <span
      className={clsx(styles.icon, className)}
      style={{ WebkitMaskImage: mask, maskImage: mask, fontSize: size }}
      role={label ? 'img' : undefined}
      aria-label={label}
    />
  );
}
