import type { ReactElement } from 'react';
import type { GameKey } from '../../../../protocol/games';
import type { LadderAnswer, LadderEntry } from '../../../../protocol/statistics';
import { usePortalText } from '../../../language/catalogue';
import { Button } from '../../../ui/Button/Button';
import { Podium } from '../../../ui/Podium/Podium';
import { Tabs } from '../../../ui/Tabs/Tabs';
import { gameTitle } from '../../gameTitle';
import { Block, Nothing, ScrollArea } from '../../layout/Block/Block';
import { useErrorText } from '../../text/errors/codes';
import { LOBBY_TEXT } from '../../text/lobby/text';
import { SHELL_TEXT } from '../../text/shell/text';
import styles from './Ladder.module.scss';

const PODIUM_STEPS = 3;

export interface LadderProps {
  /** In any order; undefined until they are loaded. */
  entries: LadderEntry[] | undefined;
  /** The reader's line. It is shown apart when `entries` stop short of it. */
  own?: LadderAnswer['own'];
  /** Adds a button under `entries`, when they are only the top of the ladder. */
  onMore?: () => void;
  /** Says that the list could not be fetched, in place of "loading". */
  hasFailed?: boolean;
  /** The code of that failure. */
  error?: string;
  /** The reader, whose line is marked. */
  userId?: string;
  /** Terraforming's statistics. */
  statsHref: string;
  /** Whose ladder `entries` are. Terraforming's by default. */
  gamekey?: GameKey;
  /** With `onGameChange`: the games that have a ladder, to switch between. */
  gamekeys?: readonly GameKey[];
  /** Adds a tab for each game, when there are several. */
  onGameChange?: (gamekey: GameKey) => void;
}

type Line = LadderEntry & { position: number };

/** Best first. Equal ratings share a position. */
function ranked(entries: LadderEntry[]): Line[] {
  const sorted = [...entries].sort((a, b) => b.ELO - a.ELO);
  let position = 0;
  return sorted.map((entry, index) => {
    if (entry.ELO !== sorted[index - 1]?.ELO) position = index + 1;
    return { ...entry, position };
  });
}

/** A game's ELO ladder: a podium, then everyone else. */
export function Ladder({
  entries,
  own,
  onMore,
  hasFailed,
  error = 'Unreachable',
  userId,
  statsHref,
  gamekey = 'terraforming',
  gamekeys = [],
  onGameChange,
}: LadderProps): ReactElement {
  const t = usePortalText(LOBBY_TEXT);
  const shell = usePortalText(SHELL_TEXT);
  const explain = useErrorText();
  const missing = hasFailed ? explain(error) : shell('loading');
  const rows = ranked(entries ?? []);
  const isTerraforming = gamekey === 'terraforming';
  const nameOf = ({ _id, username }: LadderEntry): ReactElement => (
    <span className={styles.name} data-you={_id === userId || undefined}>
      <bdi>{username}</bdi> {_id === userId && t('you')}
    </span>
  );
  const lineOf = (row: Line): ReactElement => (
    <li key={row._id}>
      <span>{row.position}</span> {nameOf(row)} <span>{t('games', { count: row.nbGame })}</span>{' '}
      <b>{Math.floor(row.ELO)}</b>
    </li>
  );
  return (
    <Block
      boxed
      title={t('ladder')}
      subtitle={`${isTerraforming ? 'Terraforming Mars' : gameTitle(gamekey)} · ELO`}
      aside={
        isTerraforming && (
          <Button size="small" href={statsHref}>
            {t('stats')}
          </Button>
        )
      }
    >
      {onGameChange && gamekeys.length > 1 && (
        <Tabs
          label={t('ladder')}
          tabs={gamekeys.map((id) => ({ id, label: gameTitle(id) }))}
          selected={gamekey}
          onSelect={onGameChange}
          className={styles.games}
        />
      )}
      {rows.length === 0 ? (
        <Nothing>{entries ? t('noLadder') : missing}</Nothing>
      ) : (
        <Podium
          places={rows.slice(0, PODIUM_STEPS).map((row) => ({
            position: row.position,
            name: nameOf(row),
            detail: `${Math.floor(row.ELO)} · ${t('games', { count: row.nbGame })}`,
          }))}
        />
      )}
      {rows.length > PODIUM_STEPS && (
        <ScrollArea label={t('ladder')}>
          <ol className={styles.rows} start={PODIUM_STEPS + 1}>
            {rows.slice(PODIUM_STEPS).map(lineOf)}
          </ol>
          {onMore && (
            <div className={styles.more}>
              {hasFailed && <p role="alert">{explain(error)}</p>}
              <Button size="small" onClick={onMore}>
                {t('moreOfLadder')}
              </Button>
            </div>
          )}
        </ScrollArea>
      )}
      {own && !rows.some(({ _id }) => _id === own._id) && (
        <ol className={styles.rows} start={own.position}>
          {lineOf(own)}
        </ol>
      )}
      {rows.some((row) => row.sample) && <p className={styles.note}>{t('withSamples')}</p>}
    </Block>
  );
}
