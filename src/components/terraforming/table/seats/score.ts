import { sum } from '../../../../catalogue/lists';
import { pointsOf } from '../../../../catalogue/terraforming/points';
import { entriesOf } from '../../../../catalogue/terraforming/vocabulary';
import type { TerraformingBoard, TerraformingState } from '../../../../protocol/terraforming';
import type { PointsProps } from '../../../wide/Seat/Points';
import type { TableText } from '../text';

export function scoreOf(
  words: TableText,
  state: TerraformingState,
  board: TerraformingBoard,
  owner: string,
): PointsProps {
  const points = pointsOf(state, board, owner);
  const isSolo = board.lastGeneration !== undefined;
  return {
    total: sum(Object.values(points)),
    lines: entriesOf(points).map(([name, value]) => ({ label: words(`score.${name}`), value })),
    note: isSolo ? undefined : words('scoreNote'),
  };
}
