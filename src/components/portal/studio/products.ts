import killingZeus from './art/killing-zeus.svg';
import ultraMyth from './art/ultra-myth.svg';

/** The studio's own two games. */
export const PRODUCTS = {
  killingZeus: {
    title: 'Killing Zeus',
    href: '/killing-zeus',
    art: killingZeus,
    ground: '#120e33',
    device: 'phone',
    outlets: 'App Store · Google Play',
  },
  ultraMyth: {
    title: 'Ultra Myth',
    href: '/ultra-myth',
    art: ultraMyth,
    ground: '#081e22',
    device: 'screen',
    outlets: 'Mac · Windows',
  },
} as const;

export type Product = keyof typeof PRODUCTS;
export type Platform = 'ios' | 'android' | 'mac' | 'other';
