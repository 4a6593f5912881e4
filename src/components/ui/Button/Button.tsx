import clsx from 'clsx';
import type { AnchorHTMLAttributes, ButtonHTMLAttributes, ReactElement, Ref } from 'react';
import styles from './Button.module.scss';

export interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  /** A screen has one `primary` button. `paper` is for light backgrounds. */
  variant?: 'primary' | 'secondary' | 'paper';
  /** 52 px or 44 px high. A `square` one holds a glyph, and needs an `aria-label`. */
  size?: 'large' | 'small' | 'square';
  /** Takes the spare room of its row. */
  grow?: boolean;
  /** Makes it a link. */
  href?: string;
  ref?: Ref<HTMLButtonElement>;
}

export function Button({
  variant = 'secondary',
  size = 'large',
  grow,
  href,
  className,
  children,
  ...rest
}: ButtonProps): ReactElement {
  const look = {
    className: clsx(styles.button, grow && styles.grow, className),
    'data-variant': variant,
    'data-size': size,
  };
  if (href !== undefined && !rest.disabled) {
    return (
      <a {...look} {...(rest as AnchorHTMLAttributes<HTMLAnchorElement>)} href={href}>
        {children}
      </a>
    );
  }
  return (
    <button type="button" {...look} {...rest}>
      {children}
    </button>
  );
}
