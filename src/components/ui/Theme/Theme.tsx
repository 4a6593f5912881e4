import clsx from 'clsx';
import { createContext, type ReactElement, type ReactNode, useContext } from 'react';
import styles from './Theme.module.scss';
import { themeAttributes, type ThemeName } from './tokens';
import '../styles/global.scss';

export type { ThemeName };

const ThemeContext = createContext<ThemeName>('portal');

/** For what is drawn outside the theme's element, such as a dialog. */
export function useThemeName(): ThemeName {
  return useContext(ThemeContext);
}

export interface ThemeProps {
  /** Sets the colour and font tokens of everything inside. */
  name: ThemeName;
  /** The language of the text inside. */
  lang?: string;
  className?: string;
  children: ReactNode;
}

export function Theme({ name, lang, className, children }: ThemeProps): ReactElement {
  return (
    <ThemeContext value={name}>
      <div {...themeAttributes(name)} lang={lang} className={clsx(styles.theme, className)}>
        {children}
      </div>
    </ThemeContext>
  );
}
