import { compiled } from '../../../../../catalogue/language/compiled';

export const messages = compiled({
  title: 'Simulateur',
  fixture: 'Exemple',
  choose: 'Choisissez un enregistrement ou un moment',
  help: 'Ouvrez un exemple pour voir chacune de ses places dans la vraie application, sur un vrai socket.',
  latency: 'Latence, dans chaque sens',
  milliseconds: '{count} ms',
  refuseNext: 'Refuser la prochaine action',
  cutOff: 'Le simulateur ne répond pas. Nouvel essai…',

  drop: 'Couper la connexion',
  momentName: 'Nom du moment',
  momentNameRule: 'Lettres, chiffres et tirets',
  save: 'Enregistrer',
  saved: '{file} est enregistré',
  frames: 'Trames',
  bytes: '{count, plural, one {# octet} other {# octets}}',

  'kind.recording': 'Enregistrements',
  'kind.moment': 'Moments',

  'direction.sent': 'envoyé',
  'direction.received': 'reçu',

  'failure.silent': 'Le simulateur ne répond pas.',
  'failure.closed': 'Le simulateur a fermé cette table. Ouvrez un exemple pour continuer.',
  'failure.noFixture': 'Cet exemple n’existe pas.',
  'failure.nameTaken': 'Un moment porte déjà ce nom.',
  'failure.other': 'Le simulateur a répondu : {reason}',
});
