import type { ReactElement } from 'react';
import { usePortalText } from '../../../components/language/catalogue';
import { Outbox } from '../../../components/portal/admin/Outbox/Outbox';
import { ADMIN_TEXT } from '../../../components/portal/text/admin/text';
import type { SentMail } from '../../../protocol/rest';
import { useApi } from '../../api/useApi';
import { usePageTitle } from '../../usePageTitle';
import { Pending } from '../gates/Pending';

export default function OutboxRoute(): ReactElement {
  const outbox = useApi<{ mails: SentMail[] }>('/outbox', { refreshInterval: 3000 });
  usePageTitle(usePortalText(ADMIN_TEXT)('outbox'));
  return outbox.data ? <Outbox mails={outbox.data.mails} /> : <Pending call={outbox} />;
}
