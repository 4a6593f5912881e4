import type { ReactElement } from 'react';
import { GAME_KEYS } from '../../src/protocol/games';
import styles from './foundations.module.scss';
import { PURPOSES, tokensOf } from './tokens';

const THEMES = ['portal', ...GAME_KEYS, 'hunt'] as const;

/** Every colour token, in every theme. */
export function Colours(): ReactElement {
  const themes = THEMES.map(tokensOf);
  const names = Object.entries(tokensOf('portal')).flatMap(([name, value]) =>
    CSS.supports('color', value) ? name : [],
  );
  return (
    <table className={styles.colours}>
      <thead>
        <tr>
          {['Token', ...THEMES].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {names.map((name) => (
          <tr key={name}>
            <td>
              <code>{name}</code>
              <small>{PURPOSES[name]}</small>
            </td>
            {themes.map((tokens, index) => (
              <td key={index}>
                <i style={{ background: tokens[name] }} />
                <small>{tokens[name]}</small>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
