import type { ReactElement, ReactNode } from 'react';
import { GAPS, TYPE_SIZES } from 'virtual:survey';
import styles from './foundations.module.scss';
import { PURPOSES, tokensOf } from './tokens';

/** A length that is written less often is one component's own, not a step of the scale. */
const LEAST_USES = 8;

function Table({ headings, rows }: { headings: string[]; rows: ReactNode[][] }): ReactElement {
  return (
    <table className={styles.scale}>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells, row) => (
          <tr key={row}>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function tokenTable(isListed: RegExp, sample: (value: string) => ReactNode): ReactElement {
  const rows = Object.entries(tokensOf('portal'))
    .filter((token) => isListed.test(token.join(': ')))
    .map(([name, value]) => [<code key={name}>{name}</code>, value, PURPOSES[name], sample(value)]);
  return <Table headings={['Token', 'Value', 'For', 'Sample']} rows={rows} />;
}

function stepTable(uses: Record<string, number>, sample: (px: number) => ReactNode): ReactElement {
  const rows = Object.entries(uses)
    .filter(([, count]) => count >= LEAST_USES)
    .map(([px, count]) => [`${px} px`, count, sample(Number(px))]);
  return <Table headings={['Value', 'Uses', 'Sample']} rows={rows} />;
}

export function Fonts(): ReactElement {
  return tokenTable(/^--font-/, (font) => <span style={{ font: `700 28px ${font}` }}>À vous</span>);
}

export function TypeSizes(): ReactElement {
  const font = tokensOf('portal')['--font-ui'];
  return stepTable(TYPE_SIZES, (px) => (
    <span style={{ font: `600 ${px}px / 1 ${font}` }}>It is your turn</span>
  ));
}

export function Gaps(): ReactElement {
  return stepTable(GAPS, (width) => <i style={{ width, height: 20 }} />);
}

export function Radii(): ReactElement {
  return tokenTable(/^--radius-/, (borderRadius) => <i style={{ borderRadius, width: 96 }} />);
}

export function Durations(): ReactElement {
  return tokenTable(/: [\d.]+m?s\b/, (timing) => (
    <i className={styles.runner} style={{ transition: `transform ${timing}` }} />
  ));
}
