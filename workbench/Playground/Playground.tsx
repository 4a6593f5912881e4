import { type ReactElement, useMemo, useState } from 'react';
import type { Rules } from '../../simulator/engine/rules';
import type { Game } from '../../src/components/frame/game';
import { GameScreen } from '../../src/components/frame/GameScreen/GameScreen';
import { MonitorScreen } from '../../src/components/frame/MonitorScreen/MonitorScreen';
import { Button } from '../../src/components/ui/Button/Button';
import { Notice } from '../../src/components/ui/Notice/Notice';
import { Theme } from '../../src/components/ui/Theme/Theme';
import type { Action } from '../../src/protocol/action';
import { isRefusal, type Refusal } from '../../src/protocol/outcome';
import { GAME_OVER, type GameState } from '../../src/protocol/state';
import { Bar } from './Bar';
import { download } from './download';
import { GoalDialog } from './GoalDialog';
import styles from './Playground.module.scss';
import {
  momentOf,
  play,
  playUntil,
  roundOf,
  type Session,
  type Setup,
  startSession,
  stateOf,
  stepBack,
  stepForward,
  untilAwaited,
  viewerOf,
} from './session';
import { SetupDialog } from './SetupDialog';

export interface PlaygroundProps<S extends GameState, A extends Action> extends Partial<Setup> {
  /** They run in the page, and so does their bot. */
  rules: Rules;
  /** The screens that draw what the rules show. */
  game: Game<S, A>;
}

/** Rules that throw are reported, and the game stays at its last good move. */
function attempt(change: () => Session | Refusal): Session | string {
  try {
    const outcome = change();
    return isRefusal(outcome) ? outcome.message : outcome;
  } catch (error) {
    console.error(error);
    return String(error);
  }
}

function begin(rules: Rules, setup: Partial<Setup>): Session | Refusal {
  const session = startSession(rules, setup);
  return isRefusal(session) ? session : untilAwaited(session);
}

function Playing<S extends GameState, A extends Action>({
  game,
  start,
}: Pick<PlaygroundProps<S, A>, 'game'> & { start: Session }): ReactElement {
  const [session, setSession] = useState(start);
  const [isTelevision, setTelevision] = useState(false);
  const [botsAnswer, setBotsAnswer] = useState(true);
  const [dialog, setDialog] = useState<'setup' | 'goal'>();
  const [problem, setProblem] = useState<string>();
  const [refusal, setRefusal] = useState<Refusal>();
  // A leap in time draws a new screen: nothing moves, and no selection or lock outlives it.
  const [leaps, setLeaps] = useState(0);
  const state = useMemo(() => stateOf(session) as S, [session]);

  function apply(change: () => Session | Refusal): void {
    const outcome = attempt(change);
    setDialog(undefined);
    setProblem(typeof outcome === 'string' ? outcome : undefined);
    if (typeof outcome !== 'string') setSession(outcome);
  }
  function leap(change: () => Session | Refusal): void {
    apply(change);
    setRefusal(undefined);
    setLeaps(leaps + 1);
  }
  function answer(action: A): Session {
    const played = play(session, action);
    setRefusal(isRefusal(played) ? played : undefined);
    if (isRefusal(played)) return session;
    return botsAnswer ? untilAwaited(played) : played;
  }

  return (
    <>
      {isTelevision ? (
        <MonitorScreen key={leaps} game={game} state={state} />
      ) : (
        <GameScreen
          key={leaps}
          game={game}
          state={state}
          userId={viewerOf(session).userId}
          refusal={refusal}
          backHref="#"
          onAction={(action) => apply(() => answer(action))}
        />
      )}
      {problem && (
        <Notice
          tone="error"
          className={styles.problem}
          action={
            <Button size="small" lang="en" onClick={() => setProblem(undefined)}>
              Close
            </Button>
          }
        >
          <span lang="en">{problem}</span>
        </Notice>
      )}
      <Bar
        session={session}
        phase={state.state}
        isTelevision={isTelevision}
        onView={(seat, onTelevision) => {
          leap(() => ({ ...session, seat }));
          setTelevision(onTelevision);
        }}
        onBack={() => leap(() => stepBack(session))}
        onForward={() => apply(() => stepForward(session))}
        onGoal={() => setDialog('goal')}
        onSetup={() => setDialog('setup')}
        onDownload={() => download(momentOf(session))}
      />
      {dialog === 'setup' && (
        <SetupDialog
          gamekey={game.key}
          setup={session.setup}
          botsAnswer={botsAnswer}
          onBotsAnswerChange={setBotsAnswer}
          onStart={(setup) => {
            leap(() => begin(session.rules, setup));
            setTelevision(false);
          }}
          onClose={() => setDialog(undefined)}
        />
      )}
      {dialog === 'goal' && (
        <GoalDialog
          phases={[...Object.keys(game.panels), GAME_OVER]}
          round={roundOf(session)}
          onPlay={(goal) => leap(() => playUntil(session, goal))}
          onClose={() => setDialog(undefined)}
        />
      )}
    </>
  );
}

/** A game's real rules, bots and screens, with no server: play to any situation, and download it. */
export function Playground<S extends GameState, A extends Action>({
  rules,
  game,
  ...setup
}: PlaygroundProps<S, A>): ReactElement {
  // By value, so that options written inline do not start the game again at each render.
  const wanted = JSON.stringify(setup);
  const start = useMemo(
    () => attempt(() => begin(rules, JSON.parse(wanted) as Partial<Setup>)),
    [rules, wanted],
  );
  return (
    <Theme name={game.key} className={styles.playground}>
      {typeof start === 'string' ? (
        <Notice tone="error">{start}</Notice>
      ) : (
        <Playing key={rules.key + wanted} game={game} start={start} />
      )}
    </Theme>
  );
}
