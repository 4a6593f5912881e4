import { expect, expectUsable } from '../support/app';
import { canPlay, openAs, test } from '../support/startedTable';

test('a player with two tabs is online until the second closes, on every screen', async ({
  page,
  newPage,
  serve,
  startTable,
}) => {
  const { url } = await serve();
  const { address, gameId, me, rival, playUntil } = await startTable(url);
  await playUntil(() => canPlay(rival));
  rival.close();
  const [desk, tv] = [
    await newPage({ viewport: { width: 1440, height: 900 } }),
    await newPage({ viewport: { width: 1280, height: 720 } }),
  ];
  await openAs(page, me.user, address);
  await openAs(desk, me.user, address);
  await openAs(tv, me.user, `${url}/monitor/megawatt/${gameId}`);
  async function expectShown(name: string) {
    await expect(page.getByText('On attend')).toContainText(`joueur2${name}`);
    await expect(
      desk.getByRole('group', { name: 'joueur2' }).getByRole('img', { name }),
    ).toBeVisible();
    const listed = tv.getByRole('list', { name: 'À table' }).getByRole('listitem');
    await expect(listed.filter({ hasText: 'joueur2' }).getByRole('img', { name })).toBeVisible();
  }
  await expectShown('hors ligne');

  const first = await newPage();
  const second = await first.context().newPage();
  for (const tab of [first, second]) {
    await openAs(tab, rival.user, address);
    await expect(tab.getByRole('tab', { name: 'JOUER' })).toBeVisible();
  }
  await expectShown('en ligne');

  const seen = me.frames.length;
  await first.close();
  await second.getByRole('button', { name: 'Vous', exact: true }).click();
  await expect(second.getByRole('listitem').filter({ hasText: 'joueur1' })).toContainText(
    'en ligne',
  );
  await expectUsable(second);
  await me.join(gameId);
  const states = me.frames.slice(seen).filter(({ event }) => event === 'state');
  expect(states.flatMap(({ payload }) => payload.networkPlayers)).not.toContainEqual(
    expect.objectContaining({ connected: false }),
  );
  await expectShown('en ligne');

  await second.close();
  await expectShown('hors ligne');
});
