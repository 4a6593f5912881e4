import { compiled, type Translation } from '../../../catalogue/language/compiled';
import type * as french from './fr';

export const messages = compiled<Translation<typeof french.messages>>({
  title: 'Turn alerts',
  summary:
    '{means, select, both {Notifications and emails} push {Notifications} mail {Emails} other {None}}',
  'invite.title': 'Never miss your turn',
  'invite.detail': 'A notification on this device, even when the site is closed.',
  'invite.accept': 'Turn on',
  'invite.decline': 'No thanks',
  push: 'A notification on this device',
  'push.blocked':
    'Your browser blocks this site’s notifications. Allow them in its settings, then reload the page.',
  'push.needsInstall':
    'On an iPhone or iPad, notifications need the site to be installed: tap Share, then “Add to Home Screen”, and open it from its icon.',
  'push.unsupported': 'This browser shows no notifications.',
  'push.insecure': 'Notifications need a site on HTTPS.',
  'push.pageOnly': 'This browser can only tell you while the table’s page stays open.',
  'push.failed':
    'This device could not subscribe. For now, it can only tell you while the table’s page stays open.',
  mail: 'An email, for games over days',
  'mail.help': 'Only when no notification could be sent.',
  'mail.unverified': 'To be told by email, first verify your address, from the home page.',
  'mail.unsaved': 'Your choice was not saved. Try again.',
  'stop.title': 'Emails about your games',
  'stop.question':
    'Stop getting an email when a game played over days is waiting for you? Your games go on, and so do their time limits.',
  'stop.confirm': 'Stop these emails',
  'stop.off': 'You will get no more of these emails.',
  'stop.on': 'You will get these emails again.',
  'stop.resume': 'Get them again',
  'stop.elsewhere': 'This setting is also in “Turn alerts”, under your games.',
  'stop.badLink': 'This link is incomplete, or its account no longer exists.',
});
