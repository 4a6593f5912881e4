import jsQR from 'jsqr';
import sharp from 'sharp';
import { createRandom } from '../../../simulator/engine/random';
import { bot } from '../../../simulator/games/sevenWonders/bot';
import { createTable, signIn as signInByApi, TestClient } from '../../support/client';
import { WRITTEN_SCENE } from '../../support/tables';
import { enterSevenWondersMove } from '../games/sevenWondersMoves';
import {
  expect,
  expectUsable,
  openSignedIn,
  playThroughScreens,
  signIn,
  test,
  watchSeat,
} from '../support/app';

const MOVES_ON_SCREEN = 7;

async function scan(page) {
  const { data, info } = await sharp(await page.screenshot())
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return jsQR(new Uint8ClampedArray(data), info.width, info.height)?.data;
}

async function expectToFit(tv) {
  for (const [width, height] of [
    [1920, 1080],
    [1280, 720],
  ]) {
    await tv.setViewportSize({ width, height });
    await expect
      .poll(() => tv.getByRole('main').boundingBox())
      .toEqual({ x: 0, y: 0, width, height });
    const overflow = await tv.evaluate(() =>
      [document.documentElement, document.querySelector('main')].map(
        (box) => box.scrollHeight - box.clientHeight + box.scrollWidth - box.clientWidth,
      ),
    );
    expect(overflow).toEqual([0, 0]);
  }
}

const statesOf = (seat) =>
  seat.received
    .filter(({ event, message }) => event === 'state' && message.state !== 'INTRO')
    .map(({ message }) => message);

test('three phones play round a television, which never receives a hand', async ({
  newPage,
  serve,
}) => {
  const { url } = await serve('--open');
  const tv = await newPage({ viewport: { width: 1280, height: 720 } });
  const television = watchSeat(tv);
  await tv.goto(`${url}/monitor`);
  // The account of one of the phones: a television gets the public view whoever is signed in.
  await signIn(tv, 'joueur1');
  await expect(tv.getByRole('button', { name: /^Terraforming/ })).toBeFocused();
  await expectUsable(tv);
  for (const key of ['ArrowRight', 'ArrowRight', 'Enter']) await tv.keyboard.press(key);
  await expect(tv.getByRole('button', { name: '3 players' })).toBeFocused();
  await tv.keyboard.press('Enter');
  await tv.getByRole('img', { name: 'Code QR de la table' }).waitFor();
  await expectToFit(tv);
  const address = await scan(tv);
  const code = address.split('/').at(-1).slice(0, 5);
  await expect(tv.getByText(code, { exact: true })).toBeVisible();

  const onlooker = await newPage();
  await onlooker.goto(`${url}/board-games`);
  await signIn(onlooker, 'joueur4');
  await expect(onlooker.getByText(`Host: Smart TV - ${code}`)).toBeVisible();

  const phones = [await newPage(), await newPage(), await newPage()];
  const seats = phones.map(watchSeat);
  await Promise.all(phones.map((phone) => phone.goto(address)));
  for (const phone of phones) await phone.getByRole('link', { name: 'I have an account' }).click();
  await Promise.all([signIn(phones[0], 'joueur1'), signIn(phones[1], 'joueur2')]);
  const newcomer = { email: 'nouveau@tablee.example', username: 'nouveau', password: 'secret' };
  await phones[2].getByRole('link', { name: 'Sign up' }).click();
  await phones[2].getByRole('heading', { name: 'Sign up' }).waitFor();
  for (const [field, value] of Object.entries(newcomer))
    await phones[2].getByLabel(field).fill(value);
  await phones[2].keyboard.press('Enter');
  for (const phone of phones) await phone.getByRole('button', { name: 'Take a seat' }).click();
  await expect(tv.getByText('Place libre', { exact: true })).toHaveCount(0);
  // Each phone is sent its state as it connects, and again when it announces itself.
  for (const { received } of seats)
    await expect.poll(() => received.filter(({ event }) => event === 'state')).toHaveLength(2);
  await expectUsable(tv);
  await expect(tv.getByRole('button', { name: 'Lancer la partie' })).toBeFocused();
  await tv.keyboard.press('Enter');

  const random = createRandom('television');
  await Promise.all(
    phones.map((phone, index) =>
      playThroughScreens(
        phone,
        seats[index],
        (state, actions) => {
          const { offerId } = bot(state, seats[index].userId, random);
          return enterSevenWondersMove(
            phone,
            state.state,
            actions,
            actions.find((action) => action.offerId === offerId),
          );
        },
        MOVES_ON_SCREEN,
      ),
    ),
  );
  await expectToFit(tv);
  await expectUsable(tv);

  await expect
    .poll(() => new Set([television, ...seats].map((seat) => statesOf(seat).length)).size)
    .toBe(1);
  const publicStates = statesOf(television);
  for (const seat of seats) {
    const own = statesOf(seat);
    expect(own.some((state) => state.board.hand.length === 7)).toBe(true);
    own.forEach((state, move) => {
      // Each leader exists once, so one in a hand can be nowhere in the public view.
      for (const leader of state.players[seat.userId].leaderToChoose) {
        expect(JSON.stringify(publicStates[move])).not.toContain(
          `"${leader.building?.idname ?? leader.idname}"`,
        );
      }
    });
  }

  await onlooker.getByRole('link', { name: 'Watch' }).click();
  await expect(onlooker.getByText('Vous regardez cette partie.')).toBeVisible();
  await onlooker.getByRole('link', { name: 'Retour' }).click();
  await onlooker.getByLabel('Table code').fill(code.toLowerCase());
  await onlooker.keyboard.press('Enter');
  await expect(onlooker).toHaveURL(phones[0].url());
  await onlooker.close();

  await tv.reload();
  await expect(tv.getByRole('group', { name: 'Journal' })).toBeVisible();
  await Promise.all(phones.map((phone) => phone.close()));
  const accounts = [['joueur1'], ['joueur2'], [newcomer.email, newcomer.password]];
  const clients = await Promise.all(
    accounts.map(async (account) => new TestClient(url, await signInByApi(url, ...account))),
  );
  await Promise.all(clients.map((client) => client.playWith(bot)));
  for (const client of clients) client.close();
  await expect(tv.getByRole('link', { name: 'Nouvelle partie' })).toBeFocused();
  await expectToFit(tv);

  for (const state of statesOf(television)) {
    const hands = [
      state.board.hand,
      ...Object.values(state.players).map((player) => player.leaderToChoose),
      ...Object.values(state.actions),
    ];
    expect(hands.flat()).toEqual([]);
  }
});

test('a television finds its table again, and is told why it must leave one', async ({
  newPage,
  serve,
}) => {
  const { url, output } = await serve('--replay', WRITTEN_SCENE);
  const player = new TestClient(url, await signInByApi(url, 'joueur1'));
  const gameId = await createTable(url, player.user.token, { monitor: true });
  await player.join(gameId);
  await player.send('start');
  const tv = await newPage({ viewport: { width: 1280, height: 720 } });
  await openSignedIn(tv, `${url}/monitor`, 'joueur1');
  await expect(tv.getByRole('link', { name: /^Resume Megawatt/ })).toBeFocused();
  await tv.keyboard.press('Enter');
  await expect(tv.getByText('Suivre la partie')).toBeVisible();

  await player.send('leave');
  await expect(tv.getByText('That table was closed')).toBeVisible();
  await expect(tv).toHaveURL(`${url}/monitor`);
  await expect(tv.getByRole('link', { name: /^Resume/ })).toBeHidden();

  const replay = new URL(/Replay table: (\S+)/.exec(output())[1]);
  await tv.goto(`${url}/monitor${replay.pathname}`);
  await expect(tv.getByText('no public view')).toBeVisible();
  player.close();
});
