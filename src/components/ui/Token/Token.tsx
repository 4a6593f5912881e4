import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { Icon } from '../Icon/Icon';
import styles from './Token.module.scss';

export interface TokenProps {
  /** A CSS background. */
  color: string;
  /** The address of its drawing. */
  icon?: string;
  /** A number or a few letters, in place of a drawing. */
  children?: ReactNode;
  /** Draws a disc in place of a rounded square. */
  round?: boolean;
  /** In pixels; the size of the text by default. */
  size?: number;
  /** What it stands for. Without it, the token is decoration. */
  label?: string;
  /** Added to its outer element, to place or size it. */
  className?: string;
}

/** A resource, a coin or a tag. */
export function Token({
  color,
  icon,
  children,
  round,
  size,
  label,
  className,
}: TokenProps): ReactElement {
  return (
    <span
      className={clsx(styles.token, round && styles.round, className)}
      data-token
      style={{ background: color, fontSize: size }}
      role={label ? 'img' : undefined}
      aria-label={label}
    >
      {icon ? <Icon src={icon} className={styles.icon} /> : <b>{children}</b>}
    </span>
  );
}
