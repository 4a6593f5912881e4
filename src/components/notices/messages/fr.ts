import { compiled } from '../../../catalogue/language/compiled';

export const messages = compiled({
  title: 'Alertes de tour',
  summary:
    '{means, select, both {Notifications et e-mails} push {Notifications} mail {E-mails} other {Aucune}}',
  'invite.title': 'Ne manquez plus votre tour',
  'invite.detail': 'Une notification sur cet appareil, même quand le site est fermé.',
  'invite.accept': 'Activer',
  'invite.decline': 'Non merci',
  push: 'Une notification sur cet appareil',
  'push.blocked':
    'Votre navigateur bloque les notifications de ce site. Autorisez-les dans ses réglages, puis rechargez la page.',
  'push.needsInstall':
    'Sur iPhone et iPad, les notifications demandent d’installer le site : touchez Partager, puis « Sur l’écran d’accueil », et ouvrez-le depuis son icône.',
  'push.unsupported': 'Ce navigateur n’affiche pas de notifications.',
  'push.insecure': 'Les notifications demandent un site en HTTPS.',
  'push.pageOnly': 'Ce navigateur ne vous préviendra que si la page de la table reste ouverte.',
  'push.failed':
    'Cet appareil n’a pas pu s’abonner. Pour l’instant, il ne vous préviendra que si la page de la table reste ouverte.',
  mail: 'Un e-mail, pour les parties sur plusieurs jours',
  'mail.help': 'À défaut de notification.',
  'mail.unverified':
    'Pour être prévenu par e-mail, confirmez d’abord votre adresse, depuis l’accueil.',
  'mail.unsaved': 'Votre choix n’a pas été enregistré. Réessayez.',
  'stop.title': 'E-mails de vos parties',
  'stop.question':
    'Ne plus recevoir d’e-mail quand une partie sur plusieurs jours vous attend ? Vos parties continuent, et leurs délais aussi.',
  'stop.confirm': 'Arrêter ces e-mails',
  'stop.off': 'Vous ne recevrez plus ces e-mails.',
  'stop.on': 'Vous recevrez de nouveau ces e-mails.',
  'stop.resume': 'Les recevoir de nouveau',
  'stop.elsewhere': 'Ce réglage est aussi dans « Alertes de tour », sous vos parties.',
  'stop.badLink': 'Ce lien est incomplet, ou son compte n’existe plus.',
});
