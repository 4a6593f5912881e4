import { type ReactElement, useState } from 'react';
import { ICONS } from 'virtual:survey';
import { Section } from '../../src/components/frame/Section/Section';
import { Field } from '../../src/components/ui/Field/Field';
import { Glyph, GLYPH_NAMES } from '../../src/components/ui/Glyph/Glyph';
import { Icon } from '../../src/components/ui/Icon/Icon';
import { PlayerMark } from '../../src/components/ui/PlayerMark/PlayerMark';
import { Theme } from '../../src/components/ui/Theme/Theme';
import { COLOR_NAMES } from '../../src/protocol/colors';
import styles from './foundations.module.scss';

const SETS: Record<string, { name: string; users?: string[]; picture: ReactElement }[]> = {
  Glyphs: GLYPH_NAMES.map((name) => ({ name, picture: <Glyph name={name} size={32} /> })),
  'Players’ marks': COLOR_NAMES.map((name) => ({
    name,
    picture: <PlayerMark color={name} size={32} />,
  })),
  'Game icons': ICONS.map(({ src, ...icon }) => ({
    ...icon,
    picture: <Icon src={src} size={48} />,
  })),
};

/** Every symbol that the library draws, found by its name or by its game. */
export function Icons(): ReactElement {
  const [search, setSearch] = useState('');
  const wanted = search.trim().toLowerCase();
  return (
    <Theme name="portal" className={styles.gallery}>
      <Field label="Find by name or game" type="search" value={search} onChange={setSearch} />
      {Object.entries(SETS).map(([title, all]) => {
        const found = all.filter(({ name, users = [] }) =>
          [name, ...users].some((word) => word.toLowerCase().includes(wanted)),
        );
        return (
          <Section key={title} title={title} aside={found.length} empty={!found[0] && 'No match.'}>
            <ul>
              {found.map(({ name, users, picture }) => (
                <li key={name} title={users?.join(', ')}>
                  {picture}
                  {name}
                </li>
              ))}
            </ul>
          </Section>
        );
      })}
    </Theme>
  );
}
