import { type ReactElement, Suspense, use, useState } from 'react';
import { isKnownGame } from '../../../../catalogue/games';
import type { InvitedTable } from '../../../../protocol/invitation';
import type { User } from '../../../../protocol/rest';
import { usePortalText } from '../../../language/catalogue';
import { LanguageContext } from '../../../language/contexts';
import { rulesPath } from '../../../manual/rulesPath';
import { OptionsSummary } from '../../../options/OptionsSummary/OptionsSummary';
import { TempoSummary } from '../../../options/TempoSummary/TempoSummary';
import { Button } from '../../../ui/Button/Button';
import { Field } from '../../../ui/Field/Field';
import { Glyph } from '../../../ui/Glyph/Glyph';
import { Notice } from '../../../ui/Notice/Notice';
import type { Submission } from '../../accounts/AccountForm/AccountForm';
import { CallError } from '../../accounts/CallError/CallError';
import { useErrorText } from '../../text/errors/codes';
import { INVITATION_TEXT } from '../../text/invitations/text';
import styles from './JoinTable.module.scss';
import { Poster } from './Poster';

export interface JoinTableProps extends Submission<{ username: string }> {
  /** What the invitation opens: its game, its seats, and whether it still takes players. */
  table: InvitedTable;
  /** Who is signed in here. A guest may come under another name. */
  user?: Pick<User, 'username' | 'guest' | 'canPlay7wonders'>;
  /** Where the link for someone who has an account leads. */
  loginHref: string;
  /** Offered once the game has started. */
  watchHref?: string;
  /** The other table that the user is at. */
  currentHref?: string;
}

const ABOUT_THE_NAME = ['NameTaken', 'UsernameAlreadyTaken', 'InvalidUsername', 'ReservedUsername'];

/** Why this person cannot sit down, as an error's code. */
function obstacleOf({ table, user }: JoinTableProps): string | undefined {
  if (table.status !== 'open') return table.status === 'full' ? 'TableFull' : 'AlreadyStarted';
  return table.takesGuests || user?.canPlay7wonders ? undefined : 'GuestsOff';
}

function SeatForm({
  user,
  isPending,
  error,
  onSubmit,
  onResetError,
}: JoinTableProps): ReactElement {
  const t = usePortalText(INVITATION_TEXT);
  const explain = useErrorText();
  const [username, setUsername] = useState(user?.username ?? '');
  const [isMissing, setMissing] = useState(false);
  const hasAccount = user && !user.guest;
  const isAboutName = error !== undefined && ABOUT_THE_NAME.includes(error);
  const refused = isAboutName
    ? error === 'UsernameAlreadyTaken'
      ? t('nameOfAccount')
      : explain(error)
    : undefined;
  return (
    <form
      className={styles.form}
      noValidate
      aria-busy={isPending}
      onSubmit={(event) => {
        event.preventDefault();
        setMissing(!username.trim());
        if (username.trim()) onSubmit({ username });
      }}
    >
      {!hasAccount && (
        <Field
          label={t('name')}
          value={username}
          autoComplete="nickname"
          autoCapitalize="words"
          enterKeyHint="go"
          error={isMissing ? t('nameRequired') : refused}
          onChange={(value) => {
            setUsername(value);
            setMissing(false);
            if (error) onResetError();
          }}
        />
      )}
      {error && !isAboutName && <CallError code={error} />}
      <Button type="submit" variant="primary">
        {t('sit')}
      </Button>
      <p>{hasAccount ? t.rich('sittingAs', { name: user.username }) : t('noAccountNeeded')}</p>
    </form>
  );
}

/** An invitation's page: a name, and a seat. */
export function JoinTable(props: JoinTableProps): ReactElement {
  const t = usePortalText(INVITATION_TEXT);
  const explain = useErrorText();
  const language = use(LanguageContext);
  const { table, user, loginHref, watchHref, currentHref } = props;
  const obstacle = obstacleOf(props);
  return (
    <div className={styles.page}>
      <Poster table={table} />
      <div className={styles.side}>
        {obstacle ? <Notice tone="warning">{explain(obstacle)}</Notice> : <SeatForm {...props} />}
        {table.status === 'playing' && watchHref && <Button href={watchHref}>{t('watch')}</Button>}
        {currentHref && (
          <Button size="small" href={currentHref}>
            {t('toCurrent')}
          </Button>
        )}
        {isKnownGame(table.gamekey) && (
          <Button size="small" href={rulesPath(table.gamekey)}>
            <Glyph name="help" /> {t('howToPlay')}
          </Button>
        )}
        {(!user || user.guest) && (
          <Button size="small" href={loginHref}>
            {t('haveAccount')}
          </Button>
        )}
        <Suspense>
          {(table.pace === 'slow' || table.turnLimitMs) && (
            <TempoSummary tempo={table} language={language} className={styles.options} />
          )}
          <OptionsSummary
            gamekey={table.gamekey}
            options={table.options}
            language={language}
            className={styles.options}
          />
        </Suspense>
      </div>
    </div>
  );
}
