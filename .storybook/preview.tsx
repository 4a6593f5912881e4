import type { Decorator, Preview } from '@storybook/react-vite';
import { configure } from 'storybook/test';
import { type Language, LanguageContext } from '../src/components/portal/text/language';
import { Theme, type ThemeName } from '../src/components/ui/Theme/Theme';
import { GAME_KEYS } from '../src/protocol/games';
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
const withStage: Decorator = (Story, { title, parameters, globals }) => {
  const theme = (globals.theme || themeOf(title.split('/')[0])) as ThemeName;
  return (
    <Theme name={theme} lang="fr" className={`stage stage-${parameters.stage ?? 'padded'}`}>
      <LanguageContext value={globals.language as Language}>
        <div>
          <Story />
        </div>
      </LanguageContext>
    </Theme>
  );
};

// Tests share two cores with a browser: give a slow frame time to come.
configure({ asyncUtilTimeout: 20_000 });

const screen = (name: string, width: number, height: number): object => ({
  name,
  styles: { width: `${width}px`, height: `${height}px` },
});

const preview: Preview = {
  decorators: [withStage],
  tags: ['autodocs'],
  globalTypes: {
    language: {
      description: 'The portal’s language',
      toolbar: { icon: 'globe', items: ['en', 'fr'] },
    },
    theme: {
      description: 'Theme',
      toolbar: {
        icon: 'paintbrush',
        items: [{ value: '', title: 'The area’s own' }, ...THEMES],
      },
    },
  },
  initialGlobals: { language: 'en', viewport: { value: 'phone' } },
  parameters: {
    layout: 'fullscreen',
    a11y: {
      // Axe is a third of a story's time, so `npm test` and the visual test leave it to `test:rest`.
      test: import.meta.env.SKIP_A11Y ? 'off' : 'error',
      // Describing each element that passes is slow, and only Storybook's panel shows them.
      options: import.meta.env.MODE === 'test' ? { resultTypes: ['violations'] } : {},
    },
    // Screens fill their window and dialogs cover it, so each story of a docs page gets its own.
    docs: { story: { inline: false, height: '640px' } },
    controls: { expanded: true },
    options: {
      storySort: {
        order: ['UI', ['Guide', ['Introduction']], 'Frame', 'Portal', '*', 'Hunt'],
      },
    },
    backgrounds: { disable: true },
    viewport: {
      options: {
        tinyPhone: screen('Tiny phone', 320, 568),
        sidewaysPhone: screen('Phone, sideways', 844, 390),
        smallPhone: screen('Small phone', 360, 640),
        phone: screen('Phone', 390, 844),
        tablet: screen('Tablet', 820, 1180),
        desktop: screen('Desktop', 1440, 900),
        tv: screen('TV', 1920, 1080),
      },
    },
  },
};

export default preview;
