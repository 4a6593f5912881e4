import type { ReactElement } from 'react';
import { ProductPage } from '../../../components/portal/studio/ProductPage/ProductPage';
import { type Product, PRODUCTS } from '../../../components/portal/studio/products';
import { config } from '../../config';
import { platformOf } from '../../platform';
import { usePageTitle } from '../../usePageTitle';

export default function ProductRoute({ product }: { product: Product }): ReactElement {
  usePageTitle(PRODUCTS[product].title);
  return (
    <ProductPage
      product={product}
      platform={platformOf(navigator)}
      links={config.links}
      pictures={config.galleries?.[product]}
    />
  );
}
