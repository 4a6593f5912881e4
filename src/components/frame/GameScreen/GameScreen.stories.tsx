import type { Meta, StoryObj } from '@storybook/react-vite';
import { type ReactElement, useEffect, useState } from 'react';
import { expect, fn, screen, waitFor } from 'storybook/test';
import { DAY, MINUTE, SECOND } from '../../../catalogue/durations';
import { phrasebook, refuseAtTable, say } from '../../../catalogue/table/phrases';
import type { MegawattAction, MegawattState } from '../../../protocol/megawatt';
import { playersOf } from '../../../protocol/state';
import { megawatt } from '../../megawatt/game';
import { moments } from '../../megawatt/moments';
import { CHAT } from '../../stories/room';
import { atSize, SCREEN_CALLBACKS } from '../../stories/screens';
import { NOW, withTempo } from '../../stories/tempo';
import { GameScreen, type GameScreenProps } from './GameScreen';

type Props = GameScreenProps<MegawattState, MegawattAction>;

const server = new EventTarget();

/** Changes the screen's props in the middle of a story, as the socket would. */
async function receive(props: Partial<Props>): Promise<void> {
  await new Promise((drawn) =>
    server.dispatchEvent(new CustomEvent('props', { detail: { props, drawn } })),
  );
}

function Connected(args: Props): ReactElement {
  const [received, setReceived] = useState<{ props?: Partial<Props>; drawn?: () => void }>({});
  useEffect(() => received.drawn?.(), [received]);
  useEffect(() => {
    const listen = (event: Event): void =>
      setReceived((event as CustomEvent<typeof received>).detail);
    server.addEventListener('props', listen);
    return () => server.removeEventListener('props', listen);
  }, []);
  return <GameScreen {...args} {...received.props} />;
}

const meta = {
  title: 'Frame/Screen/GameScreen',
  component: GameScreen<MegawattState, MegawattAction>,
  render: (args) => <Connected {...args} />,
  parameters: { stage: 'screen' },
  args: { game: megawatt, ...moments.view('raise'), ...SCREEN_CALLBACKS },
} satisfies Meta<Props>;
export default meta;
type Story = StoryObj<typeof meta>;

const raise = moments.view('raise').state;
const button = (name: string | RegExp): Promise<HTMLElement> =>
  screen.findByRole('button', { name });
const tab = (name: string | RegExp): HTMLElement => screen.getByRole('tab', { name });

export const BeforeTheFirstState: Story = {
  args: { state: undefined },
  async play({ canvas }) {
    await expect(canvas.getByText('Veuillez patienter')).toBeVisible();
  },
};

export const WaitingThenPlaying: Story = {
  args: { state: { ...raise, actions: {}, awaited: ['seat-1'] } },
  async play({ canvas, userEvent }) {
    await expect(tab('EN ATTENTE')).toBeDisabled();
    await expect(canvas.getByText(/A priori ce n'est pas encore votre tour!/)).toBeVisible();
    await expect(canvas.getByText('On attend')).toHaveTextContent('joueur1');
    await receive({ state: raise });
    await expect(tab('JOUER')).toHaveAttribute('aria-selected', 'true');
    // The view turns to play once: the same decision does not pull the player back.
    await userEvent.click(tab('CONSULTER'));
    await userEvent.click(tab('REVENUS'));
    await receive({ state: structuredClone(raise) });
    await expect(tab('REVENUS')).toHaveAttribute('aria-selected', 'true');
  },
};

export const AnotherSeatMoves: Story = {
  args: moments.view('consumption-start'),
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getAllByRole('button', { name: 'À l’arrêt' })[0] as HTMLElement);
    await userEvent.click(await button("Produire 7 d'énergie"));
    await receive(moments.view('consumption-next'));
    await expect(screen.getByRole('dialog')).toHaveTextContent("Produire 7 d'énergie");
  },
};

export const ANewDecisionStartsClean: Story = {
  async play({ userEvent }) {
    await userEvent.click(await button('MAX'));
    await userEvent.click(await button('Enchérir à 77'));
    await receive(moments.view('opening'));
    await expect(screen.queryByRole('dialog')).toBeNull();
    await expect(await button('Ouvrir à 6')).toBeVisible();
  },
};

export const OneOuiThenARefusal: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(await button('Passer'));
    await userEvent.dblClick(await button('Oui'));
    (await button('Passer')).click();
    await receive({ state: structuredClone(raise) });
    await expect(screen.queryByRole('dialog')).toBeNull();
    await expect(args.onAction).toHaveBeenCalledOnce();

    await receive({
      refusal: refuseAtTable('NotStored', 'refused.notStored'),
    });
    await expect(canvas.getByRole('alert')).toHaveTextContent('Réessayez');
    await expect(canvas.getByRole('tabpanel', { name: 'JOUER' })).toHaveAttribute(
      'aria-busy',
      'false',
    );
  },
};

export const Reconnecting: Story = {
  args: { connection: 'reconnecting' },
  async play({ userEvent }) {
    await userEvent.click(await button('Passer'));
    await expect(await button('Oui')).toBeDisabled();
  },
};

export const UnknownPhase: Story = {
  args: { state: { ...raise, state: 'BLACKOUT' } },
  async play({ canvas }) {
    await expect(canvas.getByText(/"state": "BLACKOUT"/)).toBeVisible();
    await expect(await button(/^ActionAuctionPass/)).toBeEnabled();
  },
};

export const AStateThatCannotBeDrawn: Story = {
  args: { state: { ...raise, networkPlayers: [null] } as unknown as MegawattState },
  async play({ canvas }) {
    await expect(canvas.getByText(/"networkPlayers": \[ null \]/)).toBeVisible();
    await receive({ state: raise });
    await waitFor(() => expect(canvas.getByText('Aux enchères !')).toBeVisible());
  },
};

const LONG_NAME = 'Wolfgang Amadeus Ludwig Amadeus';

/** Written: the recorded names are replaced by the longest that an account may have. */
export const LongNames: Story = {
  globals: atSize('smallPhone'),
  args: {
    state: {
      ...raise,
      networkPlayers: playersOf(raise).map((player, seat) => ({
        ...player,
        username: `${LONG_NAME}${seat}`,
      })),
    },
  },
};

/** Written: a recorded state in which the awaited player has been gone for two minutes. */
export const SomeoneIsGone: Story = {
  args: {
    onHandOver: fn(),
    state: {
      ...raise,
      actions: {},
      awaited: ['seat-1'],
      networkPlayers: playersOf(raise).map((player, seat) => ({ ...player, absent: seat === 0 })),
    },
  },
  async play({ args, userEvent }) {
    await userEvent.click(await button('Confier à un bot'));
    await expect(args.onHandOver).toHaveBeenCalledWith('seat-1');
  },
};

export const OfferingEnglish: Story = {
  globals: atSize('smallPhone'),
  args: { languageOffer: { language: 'en', onAccept: fn(), onDecline: fn() } },
  async play({ args, userEvent }) {
    await userEvent.click(await button('Play in English'));
    await expect(args.languageOffer?.onAccept).toHaveBeenCalledOnce();
    await userEvent.click(await button('No thanks'));
    await expect(args.languageOffer?.onDecline).toHaveBeenCalledOnce();
  },
};

const undoButton = (): Promise<HTMLElement> => button('Reprendre mon coup');

export const UndoKeepsItsPlace: Story = {
  tags: ['full'],
  args: { ...withTempo(moments.view('waiting'), {}), onUndo: fn() },
  async play({ args, userEvent }) {
    const places = async (): Promise<string> =>
      JSON.stringify(
        [await undoButton(), tab('CONSULTER')].map((part) => part.getBoundingClientRect()),
      );
    const before = await places();
    const { state } = withTempo(moments.view('waiting'), { canUndo: true, undoId: '12' });
    await receive({ state, connection: 'reconnecting' });
    await expect(await undoButton()).toHaveAttribute('aria-disabled', 'true');
    await receive({ state });
    await expect(await places()).toBe(before);
    await userEvent.click(await undoButton());
    await expect(args.onUndo).toHaveBeenCalledWith('12');
  },
};

export const UndoTurnedOff: Story = {
  tags: ['full'],
  args: { ...withTempo(moments.view('waiting'), { undo: false }), onUndo: fn() },
  async play({ canvas }) {
    await expect(canvas.queryByRole('button', { name: /^Reprendre/ })).toBeNull();
  },
};

export const TimeRunsOut: Story = {
  tags: ['full'],
  args: withTempo(moments.view('raise'), { turnLimitMs: MINUTE, leftMs: 40 * SECOND }),
  async play({ canvas }) {
    await expect(canvas.getByRole('timer')).toHaveTextContent('0:40');
    await receive({ serverTime: () => NOW + 30 * SECOND });
    await expect(canvas.getByRole('timer')).toHaveTextContent('Plus que 0:10');
    await expect(canvas.getByText('Votre temps est presque écoulé')).toBeInTheDocument();
    const { state, userId } = withTempo(moments.view('waiting'), {
      turnLimitMs: MINUTE,
      leftMs: MINUTE,
    });
    const phrase = say('table.timeout');
    const entry = { id: 999, userId, targets: [userId], phrase, parts: phrasebook.parts(phrase) };
    await receive({ userId, state: { ...state, log: [...(state.log ?? []), entry] } });
    await expect(canvas.getByText('Temps écoulé : un bot a décidé pour vous.')).toBeVisible();
  },
};

const slowWait = moments.view('waiting');

/** The fullest bar, and all that a slow table adds under it. */
export const AtASlowTable: Story = {
  tags: ['full'],
  args: {
    ...withTempo(slowWait, {
      pace: 'slow',
      turnLimitMs: DAY,
      leftMs: DAY / 2,
      canUndo: true,
      away: slowWait.state.awaited,
    }),
    onUndo: fn(),
    chat: { ...CHAT, readUpTo: 3 },
    nextGame: { href: '#next', count: 2 },
    catchUp: { missed: 3, onOpen: fn(), onDismiss: fn() },
  },
  async play({ canvas }) {
    await expect(canvas.getByText('On attend')).toHaveTextContent('ailleurs');
    await expect(canvas.getByRole('timer', { name: /^Temps restant de/ })).toHaveTextContent(
      '12 h 00',
    );
    await expect(canvas.getByRole('link', { name: /^Partie suivante/ })).toBeVisible();
  },
};
