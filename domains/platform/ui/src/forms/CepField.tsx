import { useMutation } from '@tanstack/react-query';
import { type Address, lookUpCep, messageOf } from '@webgestor/contract';
import type { ReactNode } from 'react';
import { useServices } from '../kit/services-context.ts';
import { type InputProps, MaskedField } from './fields.tsx';

/** Looks the address up once all eight digits are typed. When that fails it says so, and the address is typed by hand. */
export function CepField({
  onAddress,
  onChange,
  ...input
}: InputProps<string> & { onAddress: (address: Address) => void }): ReactNode {
  const { api, dialogs } = useServices();
  const { mutate, reset } = useMutation({
    networkMode: 'always',
    mutationFn: (cep: string) => api(lookUpCep, { cep }),
  });
  function type(cep: string): void {
    onChange(cep);
    if (cep.length < 8) reset();
    else
      mutate(cep, {
        onSuccess: (address) => onAddress(address),
        onError: (error) => dialogs.toast('CEP', messageOf(error)),
      });
  }
  return <MaskedField mask="cep" label="CEP" {...input} onChange={type} />;
}
