import { Fragment, type ReactElement, use } from 'react';
import type { StoryIndex } from 'storybook/internal/types';
import { type GameKey, PROTOCOLS } from '../../src/protocol/games';
import { GAME_OVER, INTRO } from '../../src/protocol/state';
import { storiesOf } from './phases';

const INDEX = fetch('index.json').then((response) => response.json() as Promise<StoryIndex>);

/** Each phase of a game, with links to the stories that are tagged with it. */
export function PhaseIndex({ gamekey, area }: { gamekey: GameKey; area: string }): ReactElement {
  const entries = Object.values(use(INDEX).entries);
  return (
    <table>
      <thead>
        <tr>
          <th align="left">Phase</th>
          <th align="left">Stories</th>
        </tr>
      </thead>
      <tbody>
        {[INTRO, ...PROTOCOLS[gamekey].phases, GAME_OVER].map((phase) => (
          <tr key={phase}>
            <td>
              <code>{phase}</code>
            </td>
            <td>
              {[...storiesOf(entries, area, phase)].map(([title, stories]) => (
                <div key={title}>
                  <b>{title.split('/').at(-1)}</b>
                  {stories.map(({ id, name }) => (
                    <Fragment key={id}>
                      {' · '}
                      <a href={`./?path=/story/${id}`} target="_top">
                        {name}
                      </a>
                    </Fragment>
                  ))}
                </div>
              ))}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
