import { type FieldErrors, fieldErrors, type InputOf } from '@webgestor/contract';
import { type Form, useForm, useServices } from '@webgestor/ui';
import { useNavigate } from 'react-router-dom';
import type { passwordsContract } from '../passwords/passwords.contract.ts';
import type { signUpContract } from '../sign-up/sign-up.contract.ts';

type Request = typeof passwordsContract.forgot | typeof signUpContract.request;

/** A public form that asks for something to come later: it shows the answer under `title`, then goes to the sign-in. */
export function useRequestForm<Declared extends Request, Values extends InputOf<Declared>>(
  endpoint: Declared,
  blank: Values,
  { title, validate }: { title: string; validate?: (values: NoInfer<Values>) => FieldErrors },
): Form<Values> {
  const { api, dialogs } = useServices();
  const navigate = useNavigate();
  return useForm(blank, {
    confirm: false,
    validate: (values) => ({ ...fieldErrors(endpoint.input, values), ...validate?.(values) }),
    async save(values) {
      await dialogs.tell(title, (await api<Request>(endpoint, values)).msg);
      return undefined;
    },
    onClosed: () => void navigate('/auth/login'),
  });
}
