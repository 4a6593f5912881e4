import type { Moment } from '../../protocol/recording';
import { agesStateSchema } from '../../protocol/throughTheAges';
import { momentsOf } from '../stories/moments';

export const moments = momentsOf(
  agesStateSchema,
  import.meta.glob<Moment>('../../../fixtures/moments/throughTheAges/*.json', {
    eager: true,
    import: 'default',
  }),
);
