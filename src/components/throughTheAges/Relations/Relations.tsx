import type { ReactElement, ReactNode } from 'react';
import { findCard } from '../../../catalogue/throughTheAges/cards';
import type { AgesBoard, AgesState } from '../../../protocol/throughTheAges';
import { PlayerName } from '../../frame/PlayerName/PlayerName';
import { Section } from '../../frame/Section/Section';
import { Reading } from '../amounts/amounts';
import { CardChips, type Chip } from '../CardChips/CardChips';
import { useText } from '../text';
import styles from './Relations.module.scss';

interface Side {
  userId: string;
  note?: ReactNode;
}

function Sides({ state, sides }: { state: AgesState; sides: Side[] }): ReactElement {
  return (
    <span className={styles.sides}>
      {sides.map(({ userId, note }) => (
        <span key={userId}>
          <PlayerName state={state} userId={userId} markSize={14} /> {note}{' '}
        </span>
      ))}
    </span>
  );
}

/** The attacker and then the target, with their strengths. */
export function Duel(props: {
  state: AgesState;
  conflict: AgesBoard['wars'][number];
}): ReactElement {
  const { by, on, strength, against } = props.conflict;
  const sides = [
    { userId: by, note: <Reading of="strength">{strength}</Reading> },
    { userId: on, note: <Reading of="strength">{against}</Reading> },
  ];
  return <Sides state={props.state} sides={sides} />;
}

/** Who signs a pact, and on which side where the two differ. */
export function Partners(props: {
  state: AgesState;
  pact: AgesBoard['pacts'][number];
}): ReactElement {
  const t = useText();
  const { card, a, b } = props.pact;
  const printed = findCard(card);
  const isEven = printed?.kind === 'pact' && printed.a === printed.b;
  const sides = [
    { userId: a, note: !isEven && <b>{t('side', { side: 'A' })}</b> },
    { userId: b, note: !isEven && <b>{t('side', { side: 'B' })}</b> },
  ];
  return <Sides state={props.state} sides={sides} />;
}

/** The highest bid, and each bidder who has not passed. */
export function Bids(props: {
  state: AgesState;
  auction: NonNullable<AgesBoard['auction']>;
}): ReactElement {
  const t = useText();
  const { bid, leaderId, bidders } = props.auction;
  const sides = bidders.map((userId) => ({
    userId,
    note: userId === leaderId ? <b>{t('bid.leads', { bid })}</b> : t('bid.stillIn'),
  }));
  return <Sides state={props.state} sides={sides} />;
}

/** The aggression, the pact or the colony that awaits an answer. */
export function pendingIn(state: AgesState): Chip[] {
  const { aggression, offeredPact, auction } = state.board ?? {};
  return [
    aggression && { card: aggression.card, note: <Duel state={state} conflict={aggression} /> },
    offeredPact && { card: offeredPact.card, note: <Partners state={state} pact={offeredPact} /> },
    auction && { card: auction.card, note: <Bids state={state} auction={auction} /> },
  ].flatMap((chip) => chip ?? []);
}

/** The wars that are declared and the pacts in force. */
export function Relations({ state }: { state: AgesState }): ReactElement {
  const t = useText();
  const { wars = [], pacts = [] } = state.board ?? {};
  const parts = {
    wars: wars.map((war) => ({ card: war.card, note: <Duel state={state} conflict={war} /> })),
    pacts: pacts.map((pact) => ({ card: pact.card, note: <Partners state={state} pact={pact} /> })),
  };
  return (
    <>
      {(['wars', 'pacts'] as const).map(
        (part) =>
          parts[part].length > 0 && (
            <Section key={part} title={t(`board.${part}`)}>
              <CardChips chips={parts[part]} isWide />
            </Section>
          ),
      )}
    </>
  );
}
