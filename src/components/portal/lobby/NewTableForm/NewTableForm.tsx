import { type ReactElement, useState } from 'react';
import { GAMES } from '../../../../catalogue/games';
import { range } from '../../../../catalogue/lists';
import { BOT_LEVELS, type BotLevel } from '../../../../protocol/bots';
import type { GameKey } from '../../../../protocol/games';
import type { Pace } from '../../../../protocol/pace';
import type { NewTable } from '../../../../protocol/rest';
import { usePortalText } from '../../../language/catalogue';
import { hasLesson, learnPath } from '../../../lesson/learnPath';
import { rulesPath } from '../../../manual/rulesPath';
import { Button } from '../../../ui/Button/Button';
import { Glyph } from '../../../ui/Glyph/Glyph';
import { Notice } from '../../../ui/Notice/Notice';
import { Selectable } from '../../../ui/Selectable/Selectable';
import { Stepper } from '../../../ui/Stepper/Stepper';
import { Tabs } from '../../../ui/Tabs/Tabs';
import { VisuallyHidden } from '../../../ui/VisuallyHidden/VisuallyHidden';
import type { Submission } from '../../accounts/AccountForm/AccountForm';
import { Block } from '../../layout/Block/Block';
import { useErrorText } from '../../text/errors/codes';
import { InPortalLanguage } from '../../text/InPortalLanguage';
import { LOBBY_TEXT } from '../../text/lobby/text';
import { GameBox } from '../GameBox/GameBox';
import styles from './NewTableForm.module.scss';

export interface NewTableFormProps extends Omit<Submission<NewTable>, 'onResetError'> {
  /** The games on the shelf. */
  gamekeys: readonly GameKey[];
  /** A player who is at a live table cannot open another. */
  isInGame?: boolean;
}

const USUAL_SEATS = 4;
/** Two rivals make a real game, and a short wait between turns. */
const SEATS_WITH_BOTS = 3;

function nearestSeats(gamekey: GameKey, wanted: number): number {
  const { minSeats, maxSeats } = GAMES[gamekey];
  return Math.min(maxSeats, Math.max(minSeats, wanted));
}

/** Picks a game from the shelf, and opens a table for friends or starts at once against bots. */
export function NewTableForm({
  gamekeys,
  isInGame,
  isPending,
  error,
  onSubmit,
}: NewTableFormProps): ReactElement | null {
  const t = usePortalText(LOBBY_TEXT);
  const explain = useErrorText();
  const [picked, setPicked] = useState<GameKey>();
  const [wantedSeats, setSeats] = useState(USUAL_SEATS);
  const [board, setBoard] = useState<'television' | 'screen'>('screen');
  const [access, setAccess] = useState<'public' | 'private'>('public');
  const [pace, setPace] = useState<Pace>('live');
  const [level, setLevel] = useState<BotLevel>('easy');
  const gamekey = picked ?? gamekeys[0];
  if (!gamekey) return null;
  const { minSeats, maxSeats } = GAMES[gamekey];
  const seats = nearestSeats(gamekey, wantedSeats);
  const isSlow = pace === 'slow';
  const tableOf = (key: GameKey, size: number): NewTable => ({
    gamekey: key,
    seats: size,
    ...(isSlow && { pace }),
    ...(level !== 'easy' && { bots: range(size - 1).map(() => level) }),
  });
  const isBarred = !!isInGame && !isSlow;
  const monitor = board === 'television' && !isSlow;
  function note(): string {
    if (monitor) return t('televisionNote');
    if (isBarred) return `${t('leaveFirst')} ${t('pace.orSlow')}`;
    return `${t('inviteNext')} ${t(isSlow ? 'pace.slowNote' : 'botsFill')}`;
  }
  return (
    <Block title={t('newTable')} aside={t('pickABox')}>
      <div>
        <div className={styles.shelf}>
          {gamekeys.map((key) => (
            <div key={key}>
              <Selectable selected={key === gamekey} onClick={() => setPicked(key)}>
                <GameBox gamekey={key} />
              </Selectable>
              <Button
                size="small"
                disabled={isBarred}
                onClick={() =>
                  onSubmit({
                    ...tableOf(key, nearestSeats(key, SEATS_WITH_BOTS)),
                    start: true,
                  })
                }
              >
                {t('playBots')} <VisuallyHidden>{GAMES[key].title}</VisuallyHidden>
              </Button>

              <div className={styles.helps}>
                {hasLesson(key) && (
                  <a href={learnPath(key)} aria-label={t('learnOf', { title: GAMES[key].title })}>
                    {t('learn')}
                  </a>
                )}
                <a href={rulesPath(key)} aria-label={t('rulesOf', { title: GAMES[key].title })}>
                  {t('rules')}
                </a>
              </div>
            </div>
          ))}
        </div>
        <div className={styles.counter}>
          <div className={styles.level}>
            <b>{t('bots')}</b>
            <Tabs
              label={t('bots')}
              variant="pills"
              selected={level}
              onSelect={setLevel}
              tabs={BOT_LEVELS.map((id) => ({ id, label: t(`level.${id}`) }))}
            />
          </div>
          <b>{t('players')}</b>
          <InPortalLanguage>
            <Stepper
              label={t('players')}
              value={seats}
              values={range(maxSeats + 1).slice(minSeats)}
              words={{ less: t('fewer'), more: t('more') }}
              onChange={setSeats}
            />
          </InPortalLanguage>
          <Tabs
            label={t('board')}
            variant="pills"
            className={styles.board}
            selected={monitor ? 'television' : 'screen'}
            onSelect={setBoard}
            tabs={[
              {
                id: 'television',
                label: (
                  <>
                    <Glyph name="television" /> {t('onTelevision')}
                  </>
                ),
                disabled: isSlow,
              },
              {
                id: 'screen',
                label: (
                  <>
                    <Glyph name="screen" /> {t('onThisScreen')}
                  </>
                ),
              },
            ]}
          />
          <Tabs
            label={t('pace')}
            variant="pills"
            className={styles.pace}
            selected={pace}
            onSelect={setPace}
            tabs={[
              { id: 'live', label: t('pace.live') },
              { id: 'slow', label: t('pace.slow') },
            ]}
          />
          <Tabs
            label={t('access')}
            variant="pills"
            className={styles.access}
            selected={access}
            onSelect={setAccess}
            tabs={[
              { id: 'public', label: t('public') },
              { id: 'private', label: t('private') },
            ]}
          />
          <Button
            variant="primary"
            disabled={isBarred && !monitor}
            aria-busy={isPending}
            onClick={() =>
              onSubmit({
                ...tableOf(gamekey, seats),
                ...(monitor && { monitor }),
                ...(access === 'private' && { private: true }),
              })
            }
          >
            <Glyph name="plus" /> {t('create')}
          </Button>
          <p>
            {note()} {access === 'private' && t('privateNote')}
          </p>
        </div>
      </div>
      {error && <Notice tone="error">{explain(error)}</Notice>}
    </Block>
  );
}
