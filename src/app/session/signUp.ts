import type { SignUpValues } from '../../components/portal/accounts/SignUpForm/SignUpForm';
import type { User } from '../../protocol/rest';
import { codeOf, isUnanswered, request, type RequestOptions } from '../api/request';
import { stored } from '../storage';
import type { Session } from './session';

/** The address of an account that this tab may have made, without having signed in to it yet. */
const begun = stored<{ email: string }>('sessionStorage', 'tablee.signUp');

/** Makes the account and signs in. A second try is not told that its own address is taken. */
export async function signUp(
  values: SignUpValues,
  /** A guest's token makes the account theirs, with their games. */
  caller: Pick<RequestOptions, 'language' | 'token'>,
  signIn: Session['signIn'],
): Promise<User> {
  const { email, password } = values;
  const mayExist = begun.read()?.email === email;
  let taken: unknown;
  try {
    await request('POST', '/userinfo/signup', { body: values, ...caller });
    begun.write({ email });
  } catch (error) {
    if (isUnanswered(error)) begun.write({ email });
    if (!mayExist || !codeOf(error).endsWith('AlreadyTaken')) throw error;
    taken = error;
  }
  try {
    const user = await signIn(email, password);
    begun.write(undefined);
    return user;
  } catch (error) {
    // Then the account is someone else's after all.
    const isRefused = ['InvalidCredentials', 'UserNotFound'].includes(codeOf(error));
    throw taken && isRefused ? taken : error;
  }
}
