// How the package's entries ready a component for someone else's page. The app does without.
import { type ComponentType, createElement, type ReactElement, use } from 'react';
import { ThemeContext, type ThemeName } from '../ui/Theme/Theme';
import { Box } from './Box';
import styles from './guest.module.scss';
import { Theme } from './Theme';

type AnyComponent = ComponentType<never>;

/** The result keeps the component's name, and its type with any type parameters. */
function wrapped<C extends AnyComponent>(
  Component: C,
  Around: ComponentType<{ children: ReactElement }>,
): C {
  const Wrapped = (props: object): ReactElement => (
    <Around>{createElement(Component as ComponentType, props)}</Around>
  );
  const { name } = (Component as { type?: C }).type ?? Component;
  return Object.defineProperty(Wrapped, 'name', { value: name }) as unknown as C;
}

function inTheme<C extends AnyComponent>(name: ThemeName, Component: C, className?: string): C {
  return wrapped(Component, function OwnTheme({ children }) {
    return use(ThemeContext) ? children : <Theme {...{ name, className }}>{children}</Theme>;
  });
}

/** A panel, a tab or a board. Outside any `Theme`, it brings its own, which fills its parent. */
export function themed<C extends AnyComponent>(name: ThemeName, Component: C): C {
  return inTheme(name, Component, styles.column);
}

/** A card. Outside any `Theme`, it brings its own, which has no box and no background. */
export function themedInPlace<C extends AnyComponent>(name: ThemeName, Component: C): C {
  return inTheme(name, Component, styles.inPlace);
}

/** A whole screen, laid out for its parent as the app's is for the window. */
export function boxed<C extends AnyComponent>(Component: C): C {
  return wrapped(Component, Box);
}
