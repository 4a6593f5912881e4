import type { Decorator } from '@storybook/react-vite';
import type { ReactElement } from 'react';
import type { Game, ViewProps } from '../frame/game';
import { useTranslatedState } from '../frame/translated';

/** Does for a part of the frame what `GameScreen` does: puts its state in the reader's language. */
export function translatedBy(game: Pick<Game, 'catalogue'>): Decorator {
  return function Translated(Story, { args }): ReactElement {
    const { state, results } = args as unknown as ViewProps & Pick<ViewProps['state'], 'results'>;
    const translated = useTranslatedState(game, { ...state, results });
    return <Story args={{ ...args, state: translated, results: translated.results }} />;
  };
}
