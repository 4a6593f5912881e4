import { compiled } from '../../../../../catalogue/language/compiled';

/** An invitation’s page, and a guest’s own. */
export const messages = compiled({
  invitedBy: '<bdi>{host}</bdi> vous invite à jouer à',
  invited: 'On vous invite à jouer à',
  facts: '{seats, plural, one {# joueur} other {# joueurs}} · environ {minutes} minutes',
  seated: 'À table',
  free: '{count, plural, one {# place libre} other {# places libres}}',
  name: 'Votre nom',
  nameRequired: 'Tapez le nom que les autres verront.',
  nameOfAccount: 'Ce nom est celui d’un compte. Connectez-vous, ou prenez-en un autre.',
  sit: 'Prendre place',
  sittingAs: 'Vous jouerez sous le nom de <b><bdi>{name}</bdi></b>.',
  noAccountNeeded:
    'Pas besoin de compte. Vous pourrez en créer un plus tard, et garder vos parties.',
  howToPlay: 'Comment jouer',
  haveAccount: 'J’ai un compte',
  watch: 'Regarder la partie',
  toCurrent: 'Retourner à ma table',

  problem: 'Cette invitation ne marche pas',
  otherCode: 'Taper un code',
  join: 'Rejoindre une table',
  joinHelp: 'Tapez les cinq caractères affichés chez votre hôte.',

  hello: 'Bonjour <bdi>{name}</bdi>',
  asGuest:
    'Vous jouez sur invitation. Ce navigateur garde votre place pendant 30 jours. Avec un compte, vous gardez vos parties pour de bon.',
  awaitsGrant:
    'Votre compte joue sur invitation, en attendant qu’un administrateur lui ouvre les tables.',
  signUp: 'Créer un compte',
  move: 'Changer d’appareil',
  moveQr: 'Code QR de votre place',
  moveHelp:
    'Scannez ce code avec l’autre appareil, ou ouvrez-y le lien. Il sert une fois, dans les 10 minutes, et donne votre place\u00a0: gardez-le pour vous.',
  arrival: 'Reprendre votre place',
  arrivalHelp: 'Votre place passe sur cet appareil, et l’autre est déconnecté.',
  arrivalReplaces: 'Ce navigateur ne sera plus connecté en tant que <b><bdi>{name}</bdi></b>.',
  arrive: 'Continuer ici',
});
