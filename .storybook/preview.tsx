import type { Decorator, Preview } from '@storybook/react-vite';
import { configure } from 'storybook/test';
import { loadResults } from '../src/components/frame/GameScreen/FetchedResults';
import { loadLanguage } from '../src/components/language/catalogue';
import { LANGUAGES, nameOfLanguage } from '../src/components/language/languages';
import { Theme, type ThemeName } from '../src/components/ui/Theme/Theme';
import { GAME_KEYS } from '../src/protocol/games';
import { SCREENS } from '../workbench/toolbar/screens';
import { announcePlayed, Languages } from './Languages';
import './preview.scss';

const THEMES: ThemeName[] = ['portal', ...GAME_KEYS, 'hunt'];

/** A game's area is its key with spaces and capitals. The frame is shown in a game's colours. */
function themeOf(area = ''): ThemeName {
  if (area === 'Frame') return 'megawatt';
  const name = area.replaceAll(' ', '').toLowerCase();
  return THEMES.find((theme) => theme.toLowerCase() === name) ?? 'portal';
}

/**
 * Gives a story its area's theme, and the room that its `stage` parameter names: `padded` (the
 * default), `panel` (a phone's column, at full height) or `screen` (the whole window).
 */
const withStage: Decorator = (Story, context) => {
  const { title, parameters, globals } = context;
  const theme = (globals.theme || themeOf(title.split('/')[0])) as ThemeName;
  return (
    <Languages
      context={context}
      own={title.startsWith('UI/') ? 'en' : 'fr'}
      isFrenchOnly={theme === 'hunt'}
    >
      {(lang) => (
        <Theme
          name={theme}
          lang={theme === 'portal' ? lang.portal : lang.game}
          className={`stage stage-${parameters.stage ?? 'padded'}`}
        >
          <div>
            <Story />
          </div>
        </Theme>
      )}
    </Languages>
  );
};

// Tests share two cores with a browser: give a slow frame time to come.
configure({ asyncUtilTimeout: 20_000 });

const VIEWPORTS = Object.fromEntries(
  Object.entries(SCREENS).map(([key, { name, width, height }]) => [
    key,
    { name, styles: { width: `${width}px`, height: `${height}px` } },
  ]),
);

const preview: Preview = {
  decorators: [withStage],
  beforeAll: loadResults,
  // The portal is English until a language is chosen, and shows some of the frame.
  loaders: [async ({ globals }) => void (await loadLanguage(globals.language || 'en'))],
  afterEach: () => announcePlayed(),
  tags: ['autodocs'],
  globalTypes: {
    language: {
      description: 'Language',
      toolbar: {
        icon: 'globe',
        items: [
          { value: '', title: 'Language', right: 'English portal, French games' },
          ...LANGUAGES.map((value) => ({ value, title: nameOfLanguage(value) })),
        ],
      },
    },
    theme: {
      description: 'Theme',
      toolbar: {
        icon: 'paintbrush',
        items: [{ value: '', title: 'Area’s theme' }, ...THEMES],
      },
    },
  },
  initialGlobals: { language: '', theme: '', viewport: { value: 'phone' } },
  parameters: {
    layout: 'fullscreen',
    a11y: {
      // Axe is a third of a story's time, so `npm test` and the visual test leave it to `test:rest`.
      test: import.meta.env.SKIP_A11Y ? 'off' : 'error',
      // What moves over a screen is hidden from readers, and is half faded most of the time.
      context: { exclude: ['[data-motion]'] },
      // Describing each element that passes is slow, and only Storybook's panel shows them.
      options: import.meta.env.MODE === 'test' ? { resultTypes: ['violations'] } : {},
    },
    options: {
      storySort: {
        order: [
          'UI',
          ['Guide', ['Introduction'], 'Foundations'],
          'Frame',
          'Portal',
          'Terraforming',
          ['Guide', 'Screen', 'Panels'],
          'Megawatt',
          ['Guide', 'Screen', 'Panels'],
          'Seven Wonders',
          ['Guide', 'Screen', 'Panels'],
          'Heliopolis',
          ['Guide', 'Screen', 'Panels'],
          'Through the Ages',
          ['Guide', 'Screen', 'Panels'],
          '*',
          'Hunt',
        ],
      },
    },
    // These size a test's window. Storybook's canvas would crop them, so `FittedCanvas` sizes it.
    viewport: { options: import.meta.env.STORYBOOK_FITS_SCREENS ? {} : VIEWPORTS },
  },
};

export default preview;
