import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Database } from '../../simulator/store/database';
import { migrate, MIGRATIONS } from '../../simulator/store/migrations';
import { Store } from '../../simulator/store/store';
import { temporaryFolder, testSimulator } from '../support/simulator';

const ZOE = { username: 'Zoé', email: 'zoe@tablee.example', password: 'crème brûlée' };

async function signedUp(headers = {}) {
  const simulator = await testSimulator();
  const { body: user } = await simulator.call('POST', '/userinfo/signup', { body: ZOE, headers });
  const { token } = await simulator.signIn('Zoé', ZOE.password);
  const choose = (body, options = { token }) =>
    simulator.call('POST', '/userinfo/language', { body, ...options });
  function lastMail() {
    const { subject, text, link } = simulator.mailer.outbox[0];
    return [subject, ...text.replace(link, 'LINK').split('\n\n')];
  }
  return { ...simulator, user, token, choose, lastMail };
}

test.each([{}, { 'content-language': 'de' }, { 'content-language': 'fr, en' }])(
  'a sign-up with the headers %j has no language, and gets its mail in both',
  async (headers) => {
    const { user, lastMail } = await signedUp(headers);
    expect(user).not.toHaveProperty('language');
    expect(lastMail()).toEqual([
      'Tablée : confirmez votre e-mail / verify your email',
      'Bonjour / Hello Zoé,',
      'Ouvrez ce lien dans les 48 heures pour confirmer votre adresse.\nOpen this link within 48 hours to verify your address.',
      'LINK',
      'Si vous n’avez rien demandé, ignorez ce message.\nIf you did not ask for this, ignore this message.',
    ]);
  },
);

test('mail follows the language of the sign-up, then the one that is chosen', async () => {
  const { call, token, choose, lastMail } = await signedUp({ 'content-language': 'en' });
  expect(lastMail()).toEqual([
    'Tablée: verify your email',
    'Hello Zoé,',
    'Open this link within 48 hours to verify your address.',
    'LINK',
    'If you did not ask for this, ignore this message.',
  ]);
  expect(await choose({ language: 'fr' })).toEqual({ status: 200, body: {} });
  expect((await call('GET', '/userinfo/me', { token })).body.language).toBe('fr');
  await call('POST', '/userinfo/resetPassword', { body: ZOE });
  expect(lastMail()).toEqual([
    'Tablée : nouveau mot de passe',
    'Bonjour Zoé,',
    'Ouvrez ce lien dans l’heure pour choisir un nouveau mot de passe.',
    'LINK',
    'Si vous n’avez rien demandé, ignorez ce message.',
  ]);
});

test('a choice needs a token, and a language that has its file', async () => {
  const { store, choose, errors } = await signedUp({ 'content-language': 'en' });
  expect((await choose({ language: 'fr' }, { token: undefined })).status).toBe(401);
  for (const language of ['de', '', 'FR', '../bilingual'])
    expect(await choose({ language })).toMatchObject({
      status: 400,
      body: { code: 'UnknownLanguage' },
    });
  expect((await choose({ language: 1 })).body.code).toBe('InvalidRequest');
  expect([store.users.byName('Zoé').language, errors]).toEqual(['en', []]);
});

test('an account whose language is no longer offered gets its mail in both', async () => {
  const { store, user, call, lastMail } = await signedUp();
  store.users.update(user._id, { language: 'de' });
  await call('POST', '/userinfo/resetPassword', { body: ZOE });
  expect(lastMail()[0]).toBe('Tablée : nouveau mot de passe / reset your password');
});

test('an account of a version 5 database has no language, and can be given one', () => {
  const file = join(temporaryFolder(), 'old.db');
  const old = new Database(file);
  migrate(old, MIGRATIONS.slice(0, 5));
  old.exec(
    "INSERT INTO users VALUES ('1', 'Zoé', 'zoé', 'z@a.example', 'z@a.example', 'hash', 1, NULL, 0, 1, 0)",
  );
  old.close();
  const store = new Store(file);
  const migrated = store.users.byId('1');
  expect(migrated).not.toHaveProperty('language');
  store.users.update('1', { language: 'en' });
  expect(store.users.byId('1')).toEqual({ ...migrated, username: 'Zoé', language: 'en' });
  store.close();
});
