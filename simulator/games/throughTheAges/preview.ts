import { GAMES } from '../../../src/catalogue/games';
import { at, range } from '../../../src/catalogue/lists';
import { phrasebook, say } from '../../../src/catalogue/throughTheAges/phrases';
import type { Phrase } from '../../../src/protocol/phrase';
import { createRecorder, type Recording } from '../../../src/protocol/recording';
import { GAME_OVER, type GameState, INTRO, type LogEntry } from '../../../src/protocol/state';
import { type Member, seatingView } from '../../engine/members';
import { stampOffers } from '../../engine/offers';
import { FINAL_SCORES, SCRIPT } from './script';

/** A few turns of Through the Ages, written for one viewer: no rules produce them. */
export function throughTheAgesPreview(seats: number): Recording {
  const members = range(seats).map((position): Member => ({
    userId: `seat-${position + 1}`,
    username: `joueur${position + 1}`,
    color: at(GAMES.throughTheAges.colors, position),
    position,
    control: position === 0 ? 'person' : 'bot',
  }));
  const viewer = at(members, 0);
  const { userId, username } = viewer;
  const table = { gameId: 'WRITTEN', seats };
  const { recording, add } = createRecorder({
    gamekey: 'throughTheAges',
    source: { kind: 'written' },
    viewers: [{ userId, username }],
  });

  let log: LogEntry[] = [];
  const write = (phrase: Phrase, author?: { userId: string }): void => {
    log = [...log, { id: log.length + 1, ...author, parts: phrasebook.parts(phrase), phrase }];
  };
  const playing = (fields: Partial<GameState>): GameState[] => [
    { state: 'MAIN', actions: { [userId]: [] }, ...seatingView(members), table, log, ...fields },
  ];

  add([
    {
      state: INTRO,
      actions: {},
      ...seatingView([{ ...viewer, position: null }]),
      table: { ...table, canStart: true },
    },
  ]);
  write(say('preview'));
  SCRIPT.forEach(({ offers, deed, rivals }, turn) => {
    const actions = stampOffers(offers, userId, turn);
    add(playing({ actions: { [userId]: actions }, awaited: [userId] }));
    write(deed, { userId });
    members.slice(1).forEach((rival, index) => {
      add(
        playing({ awaited: [rival.userId] }),
        index === 0 ? { viewer: 0, action: at(actions, 0) } : undefined,
      );
      write(at(rivals, index), { userId: rival.userId });
    });
  });
  const results = members.map((member, seat) => ({
    userId: member.userId,
    username: member.username,
    position: seat + 1,
    score: at(FINAL_SCORES, seat),
  }));
  add(playing({ state: GAME_OVER, awaited: [], results }));
  return recording;
}
