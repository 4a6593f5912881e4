import type { ReactElement, ReactNode } from 'react';
import { findCard } from '../../../catalogue/terraforming/cards';
import { STANDARD_PROJECTS } from '../../../catalogue/terraforming/figures';
import { findCell } from '../../../catalogue/terraforming/maps';
import { PARAMETERS } from '../../../catalogue/terraforming/vocabulary';
import { cardName } from '../../../catalogue/terraforming/words';
import type { LogEntry } from '../../../protocol/state';
import type { TerraformingBoard } from '../../../protocol/terraforming';
import { Score } from '../../wide/Seat/Points';
import { TableJournal } from '../../wide/TableJournal/TableJournal';
import { GameCard } from '../GameCard/GameCard';
import { useText } from '../text';
import type { TerraformingViewProps } from '../view';
import styles from './facts.module.scss';
import { CellFacts } from './mars/CellFacts';
import { ScaleFacts } from './mars/ScaleFacts';
import { scoreOf } from './seats/score';
import { GoalFacts } from './side/GoalFacts';
import { ProjectFacts } from './side/Projects';
import { useTableText } from './text';

interface Props extends TerraformingViewProps {
  board: TerraformingBoard;
  className?: string;
}

const MOST_CARDS = 6;

/** The journal, whose cards, cells, goals and players are explained when pointed at. */
export function Journal({ board, className, ...view }: Props): ReactElement {
  const t = useText();
  const words = useTableText();
  const { state } = view;

  function explainName(text: string, { card, phrase }: LogEntry): ReactNode {
    const args = phrase?.args ?? {};
    const cards = [...new Set([card, args.card, args.cards].flat().map(String))]
      .filter((id) => findCard(id) && text.includes(cardName(t, id)))
      .slice(0, MOST_CARDS);
    if (cards.length > 0) {
      return (
        <div className={styles.cards}>
          {cards.map((id) => (
            <GameCard key={id} id={id} width={cards.length > 1 ? 134 : undefined} />
          ))}
        </div>
      );
    }
    const cell = findCell(board.map, String(args.cell));
    if (cell) return <CellFacts {...view} board={board} cell={cell} />;
    if (typeof args.milestone === 'string')
      return <GoalFacts state={state} family="objectives" id={args.milestone} />;
    if (typeof args.award === 'string')
      return <GoalFacts state={state} family="recompenses" id={args.award} />;
    const project = STANDARD_PROJECTS.find(({ id }) => id === args.project);
    if (project) return <ProjectFacts effects={project.effects} />;
    const scale = PARAMETERS.find((name) => phrase?.key === `raises.${name}`);
    return scale && <ScaleFacts of={scale} value={board.parameters[scale]} />;
  }

  return (
    <TableJournal
      {...view}
      className={className}
      Card={GameCard}
      explainName={explainName}
      explainPlayer={(owner) => <Score {...scoreOf(words, state, board, owner)} />}
    />
  );
}
