import { at } from '../../../src/catalogue/lists';
import { cardOf } from '../../../src/catalogue/terraforming/cards';
import { say } from '../../../src/catalogue/terraforming/phrases';
import { type Card, PARAMETERS, RESOURCES } from '../../../src/catalogue/terraforming/vocabulary';
import { isAllowed } from '../../../src/protocol/action';
import { note } from '../../engine/journal';
import { seatsFrom } from '../../engine/state';
import { deal, takeInHand } from './deck';
import { runTasks } from './interpreter';
import { isMaxed, isTerraformed } from './mars';
import { plantOffer } from './menu';
import { cardPriceOf } from './payment';
import { layDown, resolveCard } from './playCard';
import { announceNeutralCities, isSoloGoalMet, lastGenerationOf } from './solo';
import { doNext, isGoverning, isSolo, playerAt, type Terraforming } from './state';
import { announce } from './triggers';

const ACTIONS_PER_TURN = 2;
const RESEARCH_CARDS = 4;

/** Lays a seat's corporation down, and pays for the opening hand. */
export function found(draft: Terraforming, seat: number, cardsBought: number): Card {
  const player = playerAt(draft, seat);
  const corporation = cardOf(at(player.corporations, 0));
  player.corporations = [];
  layDown(player, corporation);
  player.stock.money = corporation.cost - cardsBought * cardPriceOf(player);
  player.owesFirstAction = corporation.firstAction !== undefined;
  note(draft, seat, say('leads', { card: corporation.id }), { card: corporation.id });
  if (corporation.always?.freeHand) takeInHand(draft, seat, player.drafted.splice(0), 'keeps');
  return corporation;
}

function revealCorporations(draft: Terraforming): void {
  draft.stage = 'preludes';
  const seats = seatsFrom(draft, draft.first);
  const corporations = draft.players.map(({ hand }, seat) => found(draft, seat, hand.length));
  draft.tasks = seats.map((seat) => ({ seat, step: { kind: 'playPreludes' } }));
  announceNeutralCities(draft);
  for (const seat of seats.toReversed()) resolveCard(draft, seat, at(corporations, seat));
}

/** Gives the turn to the first seat from `from` that has not passed, or ends the generation. */
export function startTurn(draft: Terraforming, from: number): void {
  draft.actionsTaken = 0;
  const seat = seatsFrom(draft, from).find((other) => !playerAt(draft, other).passed);
  if (seat === undefined) return endGeneration(draft);
  draft.stage = 'actions';
  draft.active = seat;
  const player = playerAt(draft, seat);
  if (!player.owesFirstAction) return undefined;
  const source = at(player.played, 0).id;
  player.owesFirstAction = false;
  draft.actionsTaken = 1;
  note(draft, seat, say('playsFirstAction', { card: source }), { card: source });
  return doNext(draft, { seat, source }, cardOf(source).firstAction ?? []);
}

function produce(draft: Terraforming): void {
  draft.players.forEach((player, seat) => {
    const { stock, production } = player;
    stock.heat += stock.energy;
    stock.energy = 0;
    stock.money += player.rating;
    for (const resource of RESOURCES) stock[resource] += production[resource];
    if (!player.hasRaisedRating) announce(draft, seat, 'quietGeneration');
    player.hasRaisedRating = false;
    player.passed = false;
    delete player.nextCard;
    for (const card of player.played) delete card.used;
  });
  runTasks(draft);
}

function startPurchases(draft: Terraforming): void {
  draft.stage = 'purchases';
  for (const player of draft.players) if (player.drafted.length > 0) player.choosing = 'END_DRAFT';
}

function startGeneration(draft: Terraforming): void {
  draft.generation += 1;
  draft.first = (draft.first + 1) % draft.players.length;
  const { generation } = draft;
  note(
    draft,
    null,
    say(isGoverning(draft) ? 'generationFollows' : 'generationBegins', { generation }),
  );
  const isDrafted = draft.options.draft && !isSolo(draft);
  for (const seat of seatsFrom(draft, draft.first))
    playerAt(draft, seat)[isDrafted ? 'packet' : 'drafted'] = deal(draft, RESEARCH_CARDS);
  if (isDrafted) draft.stage = 'draft';
  else startPurchases(draft);
}

function endGame(draft: Terraforming): void {
  const isLost = isSolo(draft) && !isSoloGoalMet(draft);
  draft.stage = isLost ? 'over' : 'greeneries';
  note(draft, null, say(isLost ? 'soloLost' : 'marsTerraformed'));
}

function conveneGovernment(draft: Terraforming): void {
  draft.stage = 'government';
  draft.active = draft.first;
  note(draft, null, say('governmentSits'));
  doNext(draft, { seat: draft.first }, [{ kind: 'govern' }]);
}

function endGeneration(draft: Terraforming): void {
  produce(draft);
  const isLast = isSolo(draft)
    ? draft.generation === lastGenerationOf(draft)
    : isTerraformed(draft);
  if (isLast) endGame(draft);
  else if (draft.options.worldGovernment && PARAMETERS.some((name) => !isMaxed(draft, name)))
    conveneGovernment(draft);
  else startGeneration(draft);
}

/** Packets go clockwise in even generations. The last card of a packet is not a choice. */
function passPackets(draft: Terraforming): void {
  const { players } = draft;
  const packets = players.map(({ packet }) => packet);
  const shift = draft.generation % 2 === 0 ? players.length - 1 : 1;
  players.forEach((player, seat) => {
    player.packet = at(packets, (seat + shift) % players.length);
    if (player.packet.length > 1) player.choosing = 'DRAFT';
    else player.drafted.push(...player.packet.splice(0));
  });
  if (!players.some(({ choosing }) => choosing)) startPurchases(draft);
}

function nextPlanter(draft: Terraforming): void {
  for (const seat of seatsFrom(draft, draft.first)) {
    const player = playerAt(draft, seat);
    draft.active = seat;
    if (!player.passed && isAllowed(plantOffer(draft, seat))) return;
    player.passed = true;
  }
  draft.stage = 'over';
}

/** Moves the game on until somebody has a decision to make, or it is over. */
export function advance(draft: Terraforming): void {
  for (;;) {
    runTasks(draft);
    if (draft.tasks.length > 0 || draft.players.some(({ choosing }) => choosing)) return;
    switch (draft.stage) {
      case 'opening':
        revealCorporations(draft);
        break;
      case 'draft':
        passPackets(draft);
        break;
      case 'preludes':
      case 'purchases':
        startTurn(draft, draft.first);
        break;
      case 'actions':
        if (draft.actionsTaken < ACTIONS_PER_TURN) return;
        startTurn(draft, draft.active + 1);
        break;
      case 'government':
        startGeneration(draft);
        break;
      case 'greeneries':
        nextPlanter(draft);
        return;
      case 'over':
        return;
    }
  }
}
