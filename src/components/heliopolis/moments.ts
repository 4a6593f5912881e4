import { heliopolisStateSchema } from '../../protocol/heliopolis';
import type { Moment } from '../../protocol/recording';
import { momentsOf } from '../stories/moments';

export const moments = momentsOf(
  heliopolisStateSchema,
  import.meta.glob<Moment>('../../../fixtures/moments/heliopolis/*.json', {
    eager: true,
    import: 'default',
  }),
);
