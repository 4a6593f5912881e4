import { botName } from '../../src/catalogue/common/names';
import { LESSON_SEATS, type Script } from '../../src/catalogue/lesson/script';
import { at } from '../../src/catalogue/lists';
import { createRecorder, type Recording, statesOf } from '../../src/protocol/recording';
import type { GameState } from '../../src/protocol/state';
import type { Member } from '../engine/members';
import type { Bot, Rules } from '../engine/rules';
import { recordBotGame, recordedPlayers } from './botGame';

/** The same word in French and in English. */
const LEARNER = 'Novice';

/** Plays a script's game, and keeps one step of the recording for each step of the script. */
export function recordLesson(rules: Rules, { seed, options, steps }: Script): Recording {
  const members = recordedPlayers(rules, LESSON_SEATS).map((member, seat): Member =>
    seat === 0
      ? { ...member, username: LEARNER }
      : { ...member, username: botName(member.color ?? 'white'), control: 'bot' },
  );
  let decisions = 0;
  const learner: Bot = (...view) => {
    decisions += 1;
    const step = steps.find(({ decision, instead }) => instead && decision === decisions);
    return step?.instead ?? rules.bot(...view);
  };
  const game = { seats: LESSON_SEATS, viewers: 1, seed, options, members, bots: [learner] };
  const whole = recordBotGame(rules, game);
  // A bot's game has a state at every step.
  const states = statesOf(whole, 0) as GameState[];
  const answers = whole.steps.flatMap(({ sent }, index) => (sent ? [{ sent, index }] : []));

  const { recording, add } = createRecorder({
    gamekey: whole.gamekey,
    source: whole.source,
    viewers: whole.viewers,
  });
  steps.forEach(({ decision }, place) => {
    const last = steps[place - 1];
    const shown = decision ? at(answers, decision - 1).index - 1 : states.length - 1;
    add(
      [at(states, shown)],
      last?.makes && last.decision ? at(answers, last.decision - 1).sent : undefined,
    );
  });
  return recording;
}
