import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactElement } from 'react';
import { GAME_KEYS } from '../../protocol/games';
import { atSize } from '../stories/screens';
import { Button } from '../ui/Button/Button';
import { Theme, type ThemeName } from '../ui/Theme/Theme';
import styles from './guide.module.scss';

const meta = {
  title: 'UI/Guide/Design',
  parameters: { stage: 'screen' },
  globals: atSize('desktop'),
  tags: ['!autodocs'],
} satisfies Meta;
export default meta;

const THEMES: ThemeName[] = ['portal', ...GAME_KEYS, 'hunt'];

function Swatches({ tokens }: { tokens: string[] }): ReactElement {
  return (
    <ul className={styles.swatches}>
      {tokens.map((token) => (
        <li key={token}>
          <i style={{ background: `var(--${token})` }} />
          --{token}
        </li>
      ))}
    </ul>
  );
}

export const Themes: StoryObj = {
  render: () => (
    <div className={styles.sheet}>
      {THEMES.map((name) => (
        <Theme key={name} name={name} className={styles.theme}>
          <h2>{name}</h2>
          <Swatches tokens={['bg', 'surface', 'raised', 'muted', 'accent', 'lip']} />
          <Button variant="primary">Confirm</Button>
        </Theme>
      ))}
    </div>
  ),
};
