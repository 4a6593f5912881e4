import { type ReactElement, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { usePortalText } from '../../../components/language/catalogue';
import { NOTICE_TEXT } from '../../../components/notices/text';
import { StopMail } from '../../../components/portal/accounts/StopMail/StopMail';
import { request } from '../../api/request';
import { usePageTitle } from '../../usePageTitle';
import { useSubmission } from '../../useSubmission';

export default function StopMailRoute(): ReactElement {
  const key = useSearchParams()[0].get('key') ?? '';
  const [mail, setMail] = useState<'on' | 'off'>();
  const { error, onSubmit } = useSubmission(async (isOn: boolean) => {
    await request('POST', `/mail/${isOn ? 'resume' : 'stop'}?${new URLSearchParams({ key })}`);
    setMail(isOn ? 'on' : 'off');
  });
  usePageTitle(usePortalText(NOTICE_TEXT)('stop.title'));
  return <StopMail mail={mail} error={key ? error : 'InvalidToken'} onChange={onSubmit} />;
}
