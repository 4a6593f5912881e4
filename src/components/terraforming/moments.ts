import type { Moment } from '../../protocol/recording';
import { terraformingStateSchema } from '../../protocol/terraforming';
import { momentsOf } from '../stories/moments';

export const moments = momentsOf(
  terraformingStateSchema,
  import.meta.glob<Moment>('../../../fixtures/moments/terraforming/*.json', {
    eager: true,
    import: 'default',
  }),
);
