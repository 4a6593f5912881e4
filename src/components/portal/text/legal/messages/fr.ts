import { compiled } from '../../../../../catalogue/language/compiled';

export const messages = compiled({
  // Only a translation shows it.
  prevails: 'Cette page est une traduction. En cas de différence, la version française prévaut.',
  notGiven: 'non renseigné par l’exploitant du site',

  'publisher.name': 'Nom',
  'publisher.legalForm': 'Forme juridique',
  'publisher.address': 'Adresse',
  'publisher.registration': 'Immatriculation',
  'publisher.director': 'Direction de la publication',
  'publisher.email': 'E-mail',
  'publisher.phone': 'Téléphone',
  'publisher.hosting': 'Hébergeur',

  'notice.title': 'Mentions légales',
  'notice.publisher': 'Éditeur du site',
  'notice.games': 'Les jeux de plateau',
  'notice.unofficial':
    'Ce site propose des adaptations non officielles, sans lien avec les éditeurs des jeux dont elles reprennent les règles. Il n’emploie ni leurs illustrations ni les textes de leurs cartes. Les noms des jeux appartiennent à leurs titulaires.',
  'notice.art': 'Icônes et polices',
  'notice.licences':
    'Les icônes et les silhouettes viennent de <icons>game-icons.net</icons> (Lorc, Delapouite et leurs contributeurs), sous licence <licence>CC BY 3.0</licence> ; elles ont été recolorées. Les polices Barlow Semi Condensed (Jeremy Tribby) et Grenze (Omnibus-Type) sont sous licence SIL Open Font License 1.1.',

  // `initial` is the first letter of `designers`.
  'credit.sameTitle':
    'D’après le jeu {initial, select, A {d’} E {d’} I {d’} O {d’} U {d’} other {de }}{designers}.',
  'credit.otherTitle':
    'D’après {original}, {initial, select, A {d’} E {d’} I {d’} O {d’} U {d’} other {de }}{designers}.',

  'privacy.title': 'Politique de confidentialité',
  'privacy.summary':
    'Ce site ne dépose aucun cookie, n’affiche aucune publicité et ne mesure pas son audience.',
  'privacy.controller': 'Responsable du traitement',
  'privacy.server': 'Ce que le serveur conserve',
  'privacy.purpose':
    'Ces données servent à vous connecter, à faire tourner vos parties et à vous les montrer de nouveau. Les comptes et les parties ne sont pas effacés automatiquement. Quand un compte est effacé, ses coups restent dans les parties des autres joueurs, sans son pseudo.',
  'privacy.readers': 'Qui les voit',
  'privacy.readers.text':
    'Les autres joueurs voient votre pseudo, vos coups publics, vos scores, votre cote et vos statistiques. Une table privée n’est vue que de ceux qui ont son invitation. Seuls les administrateurs voient votre e-mail. Il est transmis au service d’envoi du site pour les seuls messages sur votre adresse ou votre mot de passe, et pour ceux qui concernent vos parties sur plusieurs jours, que vous pouvez arrêter. Si vous activez les notifications, elles passent par le service de l’éditeur de votre navigateur (Apple, Google, Microsoft ou Mozilla, par exemple), qui peut se trouver hors de l’Union européenne. Il voit quand ce site vous en envoie une, mais pas son contenu, qui est chiffré.',
  'privacy.browser': 'Ce que votre navigateur conserve',
  'privacy.browser.text':
    'Votre jeton de connexion, jusqu’à ce que le serveur ait pris note de votre déconnexion ; votre langue ; vos préférences d’alerte et, si vous les activez, votre abonnement aux notifications ; les messages que vous avez lus, et qui vous avez mis en sourdine ; et, tant que l’onglet reste ouvert, le choix que vous étiez en train de faire. Si le site est relié à un serveur qui ne délivre pas de jeton, votre identifiant et votre mot de passe sont conservés à la place.',
  'privacy.rights': 'Vos droits',
  'privacy.rights.text':
    'Dans « Mon compte », vous pouvez changer d’adresse, télécharger vos données et supprimer votre compte. Vous pouvez aussi demander au responsable du traitement l’accès à vos données, leur rectification, leur effacement ou leur portabilité, et vous opposer à leur traitement. Vous pouvez saisir la <authority>CNIL</authority>.',

  'kept.account': 'Votre compte',
  'kept.account.text':
    'Votre pseudo, votre e-mail, une empreinte de votre mot de passe (jamais le mot de passe lui-même), vos droits, la langue de vos e-mails, la date de création du compte, l’état de la vérification de l’e-mail et la date de son dernier envoi. La nouvelle adresse que vous demandez, jusqu’à sa confirmation.',
  'kept.tokens': 'Vos connexions',
  'kept.tokens.text':
    'Une empreinte de chaque jeton et, pour une connexion, sa date, sa dernière utilisation et les noms du navigateur et du système. Un jeton de connexion vaut 30 jours, un lien de vérification 48 heures, un lien de réinitialisation une heure.',
  'kept.games': 'Vos parties',
  'kept.games.text':
    'Les tables où vous prenez place, chacun de vos coups avec son heure et votre temps de réflexion, vos scores, votre cote et vos statistiques.',
  'kept.chat': 'Vos messages',
  'kept.chat.text':
    'Ce que vous écrivez à une table, avec son heure. Seuls les joueurs de cette table le lisent. Il est effacé avec votre compte.',
  'kept.notices': 'Vos notifications',
  'kept.notices.text':
    'Pour chaque appareil où vous les activez : l’adresse que lui donne son service de notifications, ses clés de chiffrement et sa langue, jusqu’à ce que vous les désactiviez ou vous déconnectiez. Aussi votre choix de recevoir ou non des e-mails, et le dernier tour qui vous a été signalé à chaque table en cours. Pour ne pas vous déranger, le serveur sait si la page d’une table est visible et quand vous l’avez touchée ; cela reste en mémoire.',
  'kept.guests': 'Si vous jouez sur invitation',
  'kept.guests.text':
    'Le nom que vous avez tapé, et une empreinte de votre jeton. Ils sont effacés 30 jours après votre dernière invitation ou votre dernier changement d’appareil, ou plus tôt si vous n’avez ni place ni partie. Votre nom et vos messages restent dans les parties des autres joueurs.',
  'kept.hunt': 'La chasse aux énigmes',
  'kept.hunt.text':
    'Pour ses invités seulement : les réponses trouvées, la progression, une empreinte du jeton de connexion et les comptes depuis lesquels ils se sont connectés.',
  'kept.address': 'Votre adresse IP',
  'kept.address.text':
    'Elle reste en mémoire pour limiter les tentatives répétées, et n’est jamais écrite dans la base.',
});
