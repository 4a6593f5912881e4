import clsx from 'clsx';
import {
  type AnchorHTMLAttributes,
  type ButtonHTMLAttributes,
  type PointerEvent,
  type ReactElement,
  type Ref,
  useState,
} from 'react';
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
  /** For a link. */
  target?: '_blank';
  /** Reaches the element, to give it the focus. */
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
  // A finger turns `:active` on late, or not at all.
  const [isTouched, setTouched] = useState(false);
  const look = {
    className: clsx(styles.button, grow && styles.grow, className),
    'data-variant': variant,
    'data-size': size,
    'data-touched': isTouched || undefined,
    // A finger enters as it lands, and leaves as it lifts or starts to scroll.
    onPointerEnter: ({ pointerType }: PointerEvent) => setTouched(pointerType === 'touch'),
    onPointerLeave: () => setTouched(false),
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
