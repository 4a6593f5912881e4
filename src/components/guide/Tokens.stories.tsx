import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactElement } from 'react';
import { GAME_KEYS } from '../../protocol/games';
import { Section } from '../frame/Section/Section';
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

/** The variables that every theme shares. The toolbar changes the theme. */
export const Tokens: StoryObj = {
  render: () => (
    <div className={styles.sheet}>
      <Section title="Shared colours">
        <Swatches tokens={['text', 'paper', 'ink', 'outline', 'production', 'go', 'danger']} />
      </Section>
      <Section title="Spacing, in px">
        <ul className={styles.swatches}>
          {[4, 8, 12, 16, 20, 24, 32, 48].map((size) => (
            <li key={size}>
              <i style={{ width: size, borderRadius: 0 }} />
              {size}
            </li>
          ))}
        </ul>
      </Section>
      <Section title="Radii">
        <ul className={styles.swatches}>
          {['key', 'button', 'panel', 'dialog'].map((radius) => (
            <li key={radius}>
              <i style={{ borderRadius: `var(--radius-${radius})` }} />
              --radius-{radius}
            </li>
          ))}
        </ul>
      </Section>
      <Section title="Motion">
        <p>
          --press 80 ms · --select 160 ms · --deal 240 ms · --drop 400 ms. All are 0 when motion is
          reduced.
        </p>
      </Section>
      {['serif', 'ui'].map((font) => (
        <Section key={font} title={`--font-${font}`}>
          {[13, 16, 20, 28, 40, 56, 72].map((size) => (
            <p key={size} style={{ font: `700 ${size}px / 1 var(--font-${font})` }}>
              It is your turn {size}
            </p>
          ))}
        </Section>
      ))}
    </div>
  ),
};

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
