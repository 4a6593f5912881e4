import type { ReactElement } from 'react';
import type { StoreLinks } from '../../../../protocol/config';
import { usePortalText } from '../../../language/catalogue';
import { Button } from '../../../ui/Button/Button';
import { ButtonRow } from '../../../ui/ButtonRow/ButtonRow';
import { Glyph } from '../../../ui/Glyph/Glyph';
import { PRODUCT_TEXT } from '../../text/products/text';
import { type Platform, type Product, PRODUCTS } from '../products';

export interface DownloadsProps {
  /** Decides between the store's link and the launchers'. */
  product: Product;
  /** Chooses the store, and which launcher comes first. */
  platform: Platform;
  /** One that is not set says "coming soon". */
  links?: StoreLinks;
  size?: 'large' | 'small';
}

export function Downloads({
  product,
  platform,
  links = {},
  size = 'large',
}: DownloadsProps): ReactElement {
  const t = usePortalText(PRODUCT_TEXT);
  const store =
    platform === 'ios'
      ? { name: 'App Store', href: links.appStore }
      : { name: 'Google Play', href: links.googlePlay };
  const launchers = [
    { name: t('launcherFor', { system: 'Windows' }), href: links.windowsLauncher },
    { name: t('launcherFor', { system: 'Mac' }), href: links.macLauncher },
  ];
  if (platform === 'mac') launchers.reverse();
  const outlets = product === 'killingZeus' ? [store] : launchers;
  return (
    <ButtonRow>
      {outlets.map(({ name, href }, index) => (
        <Button
          key={name}
          size={size}
          variant={index === 0 && size === 'large' ? 'primary' : 'secondary'}
          href={href}
          disabled={!href}
        >
          <Glyph name={PRODUCTS[product].device} />{' '}
          {href ? name : t('comingSoon', { outlet: name })}
        </Button>
      ))}
    </ButtonRow>
  );
}
