import { UserError } from '../UserError';
import { inviteWithCodeOf } from './codes';
import { type Database, sql } from './database';
import { ratePastGames } from './pastRatings';
import { eraseRemovedNames } from './removedNames';

const ACCOUNTS = `
  CREATE TABLE users (
    id TEXT PRIMARY KEY,
    username TEXT NOT NULL,
    username_key TEXT NOT NULL UNIQUE,
    email TEXT NOT NULL,
    email_key TEXT NOT NULL UNIQUE,
    password_hash TEXT NOT NULL,
    verified INTEGER NOT NULL,
    verify_mail_at INTEGER,
    admin INTEGER NOT NULL,
    can_play INTEGER NOT NULL,
    created_at INTEGER NOT NULL
  );
  CREATE TABLE tokens (
    hash TEXT PRIMARY KEY,
    user_id TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
    purpose TEXT NOT NULL,
    expires_at INTEGER NOT NULL
  );
  CREATE INDEX tokens_by_user ON tokens (user_id, purpose);
  CREATE INDEX tokens_by_expiry ON tokens (expires_at);`;

const TABLES = `
  CREATE TABLE tables (
    id TEXT PRIMARY KEY,
    gamekey TEXT NOT NULL,
    kind TEXT NOT NULL,
    status TEXT NOT NULL,
    host_id TEXT,
    created_at INTEGER NOT NULL,
    details TEXT NOT NULL
  );
  CREATE INDEX tables_by_status ON tables (status, created_at);
  CREATE INDEX tables_by_host ON tables (host_id, status, created_at);
  CREATE TABLE seats (
    user_id TEXT NOT NULL,
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    PRIMARY KEY (user_id, table_id)
  );
  CREATE INDEX seats_by_table ON seats (table_id);
  CREATE TABLE snapshots (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    moves INTEGER NOT NULL,
    version INTEGER NOT NULL,
    match TEXT NOT NULL,
    PRIMARY KEY (table_id, moves)
  );
  CREATE TABLE moves (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    action TEXT NOT NULL,
    offered_at INTEGER NOT NULL,
    answered_at INTEGER NOT NULL,
    patch TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
  );
  CREATE TABLE recordings (
    table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    recording TEXT NOT NULL
  );
  CREATE TABLE scores (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id TEXT NOT NULL,
    username TEXT NOT NULL,
    gamekey TEXT NOT NULL,
    position INTEGER NOT NULL,
    players INTEGER NOT NULL,
    score INTEGER NOT NULL,
    breakdown TEXT,
    control TEXT NOT NULL,
    statistics TEXT,
    ended_at INTEGER NOT NULL,
    PRIMARY KEY (table_id, user_id)
  );
  CREATE INDEX scores_by_user ON scores (user_id, ended_at);`;

const LADDER = `
  ALTER TABLE scores ADD COLUMN sample INTEGER NOT NULL DEFAULT 0;
  CREATE TABLE ratings (
    user_id TEXT PRIMARY KEY,
    username TEXT NOT NULL,
    rating REAL NOT NULL,
    games INTEGER NOT NULL,
    sample INTEGER NOT NULL
  );
  CREATE TABLE tallies (owner TEXT PRIMARY KEY, tally TEXT NOT NULL);`;

const HUNTS = `
  CREATE TABLE hunt_tokens (hash TEXT PRIMARY KEY, expires_at INTEGER NOT NULL);
  CREATE TABLE hunt_finds (
    number INTEGER PRIMARY KEY,
    hunt TEXT NOT NULL,
    guest TEXT NOT NULL,
    find TEXT NOT NULL,
    UNIQUE (hunt, guest, find)
  );`;

const RECOVERY = `
  CREATE TABLE set_aside (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    rows TEXT NOT NULL
  );
  CREATE TABLE mails (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
    purpose TEXT NOT NULL
  );
  CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL);`;

/** Puts whoever left a game last, as the ladder did, and counts the games played to the end. */
const LEAVERS = `
  CREATE TEMP TABLE places AS
    SELECT table_id, user_id, iif(control = 'left', players, 1 + (
      SELECT count(*) FROM scores AS other
      WHERE other.table_id = scores.table_id AND other.control != 'left'
        AND other.position < scores.position
    )) AS position
    FROM scores WHERE table_id IN (SELECT table_id FROM scores WHERE control = 'left');
  UPDATE scores SET position = places.position FROM places
    WHERE places.table_id = scores.table_id AND places.user_id = scores.user_id;
  DROP TABLE places;
  UPDATE tallies SET tally = json_set(tally, '$.completedGames', (
    SELECT count(*) FROM scores
    WHERE user_id = owner AND statistics IS NOT NULL AND control = 'person'
  )) WHERE owner != '*';`;

const LANGUAGE = 'ALTER TABLE users ADD COLUMN language TEXT';

/** Terraforming's ratings keep their order, which is that of its list of users. */
const LADDERS = `
  ALTER TABLE ratings RENAME TO terraforming_ratings;
  CREATE TABLE ratings (
    gamekey TEXT NOT NULL,
    user_id TEXT NOT NULL,
    username TEXT NOT NULL,
    rating REAL NOT NULL,
    games INTEGER NOT NULL,
    sample INTEGER NOT NULL,
    PRIMARY KEY (gamekey, user_id)
  );
  INSERT INTO ratings SELECT 'terraforming', * FROM terraforming_ratings ORDER BY rowid;
  DROP TABLE terraforming_ratings;
  UPDATE tallies SET tally = json_remove(tally, '$.username', '$.rating', '$.ratedGames', '$.sample')
    WHERE owner != '*';
  ALTER TABLE scores ADD COLUMN won INTEGER;
  ALTER TABLE scores ADD COLUMN points TEXT;
  ALTER TABLE scores ADD COLUMN rounds INTEGER;
  ALTER TABLE scores ADD COLUMN duration_ms INTEGER;
  ALTER TABLE scores ADD COLUMN rating_before REAL;
  ALTER TABLE scores ADD COLUMN rating_after REAL;
  UPDATE scores SET duration_ms = ended_at - (
    SELECT iif(json_valid(details), details ->> 'startedAt', NULL) FROM tables WHERE id = table_id
  );`;

const INVITATIONS = `
  ALTER TABLE users ADD COLUMN guest INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE users ADD COLUMN invited INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE tables ADD COLUMN private INTEGER NOT NULL DEFAULT 0;
  CREATE TABLE invitations (
    invite TEXT PRIMARY KEY,
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE
  );
  CREATE INDEX invitations_by_table ON invitations (table_id);
  CREATE TABLE chats (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    user_id TEXT NOT NULL,
    message TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
  );`;

const TURNS = `
  ALTER TABLE tables ADD COLUMN slow INTEGER NOT NULL DEFAULT 0;
  CREATE INDEX tables_by_pace ON tables (slow, status, created_at);
  ALTER TABLE moves ADD COLUMN by_bot INTEGER NOT NULL DEFAULT 0;
  CREATE TABLE turns (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user_id TEXT,
    moves_made INTEGER NOT NULL,
    round INTEGER NOT NULL,
    since INTEGER NOT NULL,
    due INTEGER,
    wake INTEGER,
    PRIMARY KEY (table_id, seat)
  ) WITHOUT ROWID;
  CREATE INDEX turns_by_wake ON turns (wake) WHERE wake IS NOT NULL;
  CREATE INDEX turns_of_bots ON turns (table_id) WHERE user_id IS NULL;`;

const NOTICES = `
  ALTER TABLE users ADD COLUMN turn_mail INTEGER NOT NULL DEFAULT 1;
  ALTER TABLE mails ADD COLUMN table_id TEXT;
  ALTER TABLE mails ADD COLUMN turn INTEGER;
  CREATE TABLE subscriptions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    endpoint TEXT NOT NULL UNIQUE,
    user_id TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
    session TEXT NOT NULL,
    p256dh TEXT NOT NULL,
    auth TEXT NOT NULL,
    language TEXT
  );
  CREATE INDEX subscriptions_by_user ON subscriptions (user_id);
  CREATE INDEX subscriptions_by_session ON subscriptions (session);
  CREATE TABLE notices (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
    reason TEXT NOT NULL,
    turn INTEGER NOT NULL,
    called_at INTEGER NOT NULL,
    status TEXT NOT NULL,
    PRIMARY KEY (table_id, user_id)
  ) WITHOUT ROWID;
  CREATE INDEX notices_by_user ON notices (user_id);`;

const SELF_SERVICE = `
  ALTER TABLE tokens ADD COLUMN created_at INTEGER;
  ALTER TABLE tokens ADD COLUMN used_at INTEGER;
  ALTER TABLE tokens ADD COLUMN browser TEXT;
  ALTER TABLE tokens ADD COLUMN system TEXT;
  ALTER TABLE mails ADD COLUMN recipient TEXT;
  CREATE INDEX chats_by_user ON chats (user_id);
  CREATE TABLE email_changes (
    user_id TEXT PRIMARY KEY REFERENCES users ON DELETE CASCADE,
    email TEXT NOT NULL,
    expires_at INTEGER NOT NULL
  );
  CREATE TABLE hunt_players (
    user_id TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
    hunt TEXT NOT NULL,
    guest TEXT NOT NULL,
    PRIMARY KEY (user_id, hunt, guest)
  ) WITHOUT ROWID;
  CREATE TABLE erasures (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id TEXT NOT NULL,
    PRIMARY KEY (table_id, user_id)
  ) WITHOUT ROWID;`;

const RANKS = 'CREATE INDEX ratings_by_rank ON ratings (gamekey, rating DESC, username, games)';

type Migration = string | ((db: Database) => void);

function recoveryAndLeavers(db: Database): void {
  db.exec(RECOVERY + LEAVERS);
  eraseRemovedNames(db);
}

function laddersForEveryGame(db: Database): void {
  db.exec(LADDERS);
  for (const gamekey of ['megawatt', 'sevenWonders', 'heliopolis'] as const)
    ratePastGames(db, gamekey);
}

/** The tables that are open or under way get an invitation, and keep their short code. */
function invitationsAndChat(db: Database): void {
  db.exec(INVITATIONS);
  const hosted = sql.selectFrom('tables').select('id').where('host_id', 'is not', null);
  for (const { id } of db.all(hosted.where('status', 'in', ['open', 'playing']))) {
    const invite = inviteWithCodeOf(id);
    db.runText('INSERT INTO invitations VALUES (?, ?)', [invite, id]);
    db.runText(
      `UPDATE tables SET details = json_set(details, '$.invite', ?) WHERE id = ? AND json_valid(details)`,
      [invite, id],
    );
  }
}

/** A database's version is how many of these it has run. Add to the end; never edit one. */
export const MIGRATIONS: Migration[] = [
  ACCOUNTS,
  TABLES,
  LADDER,
  HUNTS,
  recoveryAndLeavers,
  LANGUAGE,
  laddersForEveryGame,
  invitationsAndChat,
  TURNS,
  NOTICES,
  SELF_SERVICE,
  RANKS,
];

export function migrate(db: Database, migrations = MIGRATIONS): void {
  // Without a write, so that another program's lock does not stop the start.
  if (db.version === migrations.length) return;
  db.transaction(() => {
    if (db.version > migrations.length) {
      throw new UserError(
        `the database is version ${db.version}, and this Tablée reads up to version ${migrations.length}`,
      );
    }
    for (const migration of migrations.slice(db.version)) {
      if (typeof migration === 'string') db.exec(migration);
      else migration(db);
    }
    db.exec(`PRAGMA user_version = ${migrations.length}`);
  });
}
