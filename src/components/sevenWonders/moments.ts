import type { Moment } from '../../protocol/recording';
import { sevenWondersStateSchema } from '../../protocol/sevenWonders';
import { momentsOf } from '../stories/moments';

export const moments = momentsOf(
  sevenWondersStateSchema,
  import.meta.glob<Moment>('../../../fixtures/moments/sevenWonders/*.json', {
    eager: true,
    import: 'default',
  }),
);
