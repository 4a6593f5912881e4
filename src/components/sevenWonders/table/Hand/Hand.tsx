import type { CSSProperties, ReactElement } from 'react';
import { passingSide } from '../../../../catalogue/sevenWonders/city';
import { isAllowed } from '../../../../protocol/action';
import { type Building, subjectOf } from '../../../../protocol/sevenWonders';
import { useDraft } from '../../../frame/draft';
import { useText } from '../../text';
import { switchedTo, turnedTo } from '../../turnChoice';
import type { WondersViewProps } from '../../view';
import { markOfPick, markOfPlayable, refusalOf } from '../marks';
import type { DecisionProps } from '../props';
import { useTableText } from '../text';
import styles from './Hand.module.scss';
import { HandCard, type HandCardProps } from './HandCard';
import { QuickUses } from './QuickUses';

/** What I hold while I wait: the age's cards, or between two deals my leaders. */
function heldBy({ state, userId }: WondersViewProps): Building[] {
  const hand = [...new Set(state.board?.hand)].map((idname) => ({ idname }));
  const leaders = state.players?.[userId]?.leaderToChoose ?? [];
  return hand.length > 0 ? hand : leaders.map(({ building }) => building);
}

function useCards(props: DecisionProps): HandCardProps[] {
  const t = useText();
  const words = useTableText();
  const [pickedIndex, setPickedIndex] = useDraft('card', -1);
  const { state, offers, choice, chosen, onSelect, onChoose } = props;
  const asked = chosen && subjectOf(chosen)?.idname;

  if (offers.playables.length > 0)
    return offers.playables.map((playable, index) => {
      const { card } = playable;
      const isSelected = playable === offers.selected;
      const main = isSelected ? playable[offers.main]?.way : undefined;
      const turned = turnedTo(switchedTo(choice, 'play'), index);
      return {
        card,
        mark: markOfPlayable(t, words, props, playable),
        selected: asked === undefined ? isSelected : asked === card.idname,
        onPick: () => (main ? onChoose(main.action) : onSelect(turned)),
        children: (
          <QuickUses
            {...props}
            playable={playable}
            onUse={(tab, action) => {
              onSelect(switchedTo(turned, tab));
              onChoose(action);
            }}
          />
        ),
      };
    });

  if (offers.picks.length > 0)
    return offers.picks.map((pick, index) => ({
      card: pick.card,
      mark: isAllowed(pick.action) ? markOfPick(t, words, pick) : undefined,
      selected: asked === undefined ? index === pickedIndex : asked === pick.card.idname,
      reason: isAllowed(pick.action)
        ? undefined
        : refusalOf(t, state.state, pick.kind === 'play' && pick.isDuplicate),
      onPick() {
        setPickedIndex(index);
        onChoose(pick.action);
      },
    }));

  const picked = state.board?.picked ?? asked;
  return heldBy(props).map((card) => ({
    card,
    selected: card.idname === picked,
    isSetAside: picked !== undefined && card.idname !== picked,
    mark: card.idname === picked ? { tone: 'go', text: words('mark.picked') } : undefined,
  }));
}

/** Every card on offer at once, each with what it would cost me. */
export function Hand({ wraps, ...props }: DecisionProps & { wraps: boolean }): ReactElement {
  const t = useText();
  const words = useTableText();
  const cards = useCards(props);
  const { state } = props;
  const { age = 0, turn = 0, hand = [] } = state.board ?? {};
  const isPile = state.state === 'PLAY_FROM_DISCARD';
  return (
    <div
      role="group"
      aria-label={t(isPile ? 'salvage.title' : 'turn.card.hand')}
      className={styles.hand}
      data-wraps={wraps || undefined}
      data-passing={passingSide(age)}
      data-spot="hand"
      style={{ '--cards': cards.length } as CSSProperties}
    >
      <div key={`${age} ${turn}`} className={styles.row}>
        {cards.map((card) => (
          <HandCard
            key={card.card.idname}
            {...card}
            copies={isPile ? 1 : hand.filter((id) => id === card.card.idname).length}
          />
        ))}
        {cards.length === 0 && <p>{words('hand.empty')}</p>}
      </div>
    </div>
  );
}
