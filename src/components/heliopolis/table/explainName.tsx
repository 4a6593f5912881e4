import type { ReactNode } from 'react';
import { CARD_IDS } from '../../../catalogue/heliopolis/cards';
import { CASE_TYPES, type HeliopolisBoard } from '../../../protocol/heliopolis';
import { HeliopolisCard } from '../HeliopolisCard/HeliopolisCard';
import { caseRules } from '../RulesTab/rulesText';
import type { Text } from '../text';

/** The cards or the square that a part of the journal names. A card and a square are both "Temple". */
export function explainName(
  t: Text,
  text: string,
  isAboutSquare: boolean,
  board?: HeliopolisBoard,
): ReactNode {
  const type = CASE_TYPES.find((each) => text.endsWith(t(`case.${each}`)));
  if (type && isAboutSquare) return caseRules(t, board)[type];
  const words = ` ${text.replaceAll(',', '')} `;
  const cards = CARD_IDS.filter((id) => words.includes(` ${t(`card.${id}`)} `));
  if (cards.length === 0) return undefined;
  return (
    <div style={{ display: 'flex', flexWrap: 'wrap', gap: 6 }}>
      {cards.map((id) => (
        <HeliopolisCard key={id} id={id} width={cards.length > 1 ? 136 : undefined} />
      ))}
    </div>
  );
}
