import type { AdminTable, EmailStatus, ListedSession } from '../../protocol/account';

// Written for the stories, and not recorded.
export const NOW = Date.UTC(2025, 5, 14, 20);
const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

export const EMAIL: EmailStatus = { email: 'joueur1@tablee.example', canChange: true };

const expiresAt = NOW + DAY;
export const SESSIONS: ListedSession[] = [
  {
    id: 'a',
    browser: 'Firefox',
    system: 'Linux',
    signedInAt: NOW - 2 * DAY,
    usedAt: NOW,
    expiresAt,
    isCurrent: true,
  },
  {
    id: 'b',
    browser: 'Safari',
    system: 'iPhone',
    signedInAt: NOW - 12 * DAY,
    usedAt: NOW - 190 * MINUTE,
    expiresAt,
    isCurrent: false,
  },
  { id: 'c', expiresAt, isCurrent: false },
];

export const ADMIN_TABLES: AdminTable[] = [
  {
    gameId: 'slow',
    gamekey: 'terraforming',
    status: 'playing',
    pace: 'slow',
    private: true,
    seats: 3,
    players: [
      { username: 'joueur1', color: 'red' },
      { username: 'Marie-Charlotte Rochefoucauld XI', color: 'green', awaited: true },
      { username: 'joueur3', color: 'blue', bot: true },
    ],
    createdAt: NOW - 40 * DAY,
    lastMoveAt: NOW - 23 * DAY,
  },
  {
    gameId: 'open',
    gamekey: 'megawatt',
    status: 'open',
    pace: 'live',
    private: false,
    seats: 4,
    players: [{ username: 'joueur2', color: 'yellow' }],
    createdAt: NOW - 4 * MINUTE,
  },
];
