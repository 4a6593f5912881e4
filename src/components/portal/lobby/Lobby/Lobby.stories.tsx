import type { Meta, StoryObj } from '@storybook/react-vite';
import { GAME_KEYS } from '../../../../protocol/games';
import { FORM_CALLBACKS, PREVIOUS_GAMES, TABLES } from '../../../stories/portal';
import { atSize } from '../../../stories/screens';
import { LADDER } from '../../../stories/statistics';
import { PreviousGames } from '../../history/PreviousGames/PreviousGames';
import { Ladder } from '../../statistics/Ladder/Ladder';
import { CodeForm } from '../CodeForm/CodeForm';
import { NewTableForm } from '../NewTableForm/NewTableForm';
import { TableList } from '../TableList/TableList';
import { Lobby } from './Lobby';

const meta = {
  title: 'Portal/Lobby/Lobby',
  component: Lobby,
  parameters: { stage: 'screen' },
  args: {
    children: (
      <>
        <NewTableForm {...FORM_CALLBACKS} gamekeys={GAME_KEYS} />
        <TableList tables={TABLES} />
        <CodeForm {...FORM_CALLBACKS} />
      </>
    ),
    aside: (
      <>
        <Ladder entries={LADDER} userId="joueur1" statsHref="#stats" />
        <PreviousGames games={PREVIOUS_GAMES} hrefOf={() => '#details'} />
      </>
    ),
  },
} satisfies Meta<typeof Lobby>;
export default meta;
type Story = StoryObj<typeof meta>;

export const OnADesktop: Story = { globals: { ...atSize('desktop'), language: 'fr' } };
export const OfflineOnAPhone: Story = { args: { isOffline: true } };
