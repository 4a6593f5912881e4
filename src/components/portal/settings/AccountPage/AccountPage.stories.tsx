import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { EMAIL, NOW, SESSIONS } from '../../../stories/account';
import { FORM_CALLBACKS } from '../../../stories/portal';
import { AccountDeletion } from '../AccountDeletion/AccountDeletion';
import { DataExport } from '../DataExport/DataExport';
import { EmailSettings } from '../EmailSettings/EmailSettings';
import { PasswordSettings } from '../PasswordSettings/PasswordSettings';
import { SessionList } from '../SessionList/SessionList';
import { AccountPage } from './AccountPage';

const meta = {
  title: 'Portal/Settings/AccountPage',
  component: AccountPage,
  parameters: { stage: 'screen' },
  args: {
    username: 'joueur1',
    access: (
      <>
        <EmailSettings {...FORM_CALLBACKS} username="joueur1" status={EMAIL} onWithdraw={fn()} />
        <PasswordSettings {...FORM_CALLBACKS} username="joueur1" />
        <SessionList sessions={SESSIONS} now={NOW} onEnd={fn()} onEndOthers={fn()} />
      </>
    ),
    data: (
      <>
        <DataExport onExport={fn()} />
        <AccountDeletion {...FORM_CALLBACKS} username="joueur1" />
      </>
    ),
  },
} satisfies Meta<typeof AccountPage>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Account: Story = {};
export const Guest: Story = {
  tags: ['full'],
  args: {
    username: 'Marie',
    isGuest: true,
    access: (
      <SessionList sessions={SESSIONS.slice(0, 1)} now={NOW} onEnd={fn()} onEndOthers={fn()} />
    ),
    data: <AccountDeletion {...FORM_CALLBACKS} username="Marie" isGuest />,
  },
};
