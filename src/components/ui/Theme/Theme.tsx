import clsx from 'clsx';
import { createContext, type ReactElement, type ReactNode, use } from 'react';
import { HostContext } from '../host';
import styles from './Theme.module.scss';
import { type ThemeAttributes, themeAttributes, type ThemeName } from './tokens';
import '../styles/global.scss';

export type { ThemeName };

export const ThemeContext = createContext<ThemeName | undefined>(undefined);

export function useThemeName(): ThemeName {
  return use(ThemeContext) ?? 'portal';
}

/** For what is drawn outside the theme's element, such as a dialog. */
export function useThemeAttributes(): ThemeAttributes {
  const attributes = themeAttributes(useThemeName());
  return { ...attributes, style: { ...use(HostContext).variables?.(), ...attributes.style } };
}

export interface ThemeProps {
  /** Sets the colour and font tokens of everything inside. */
  name: ThemeName;
  /** The language of the text inside. */
  lang?: string;
  /** Added to its outer element, to place or size it. */
  className?: string;
  /** All that takes its colours and fonts, dialogs included. */
  children: ReactNode;
}

export function Theme({ name, className, ...rest }: ThemeProps): ReactElement {
  return (
    <ThemeContext value={name}>
      <div {...rest} {...themeAttributes(name)} className={clsx(styles.theme, className)} />
    </ThemeContext>
  );
}
