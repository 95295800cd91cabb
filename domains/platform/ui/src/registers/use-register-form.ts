import {
  type FieldErrors,
  fieldErrors,
  type FormBehaviour,
  type Register,
  type RegisterRow,
} from '@webgestor/contract';
import { type RunningForm, useForm } from '../forms/use-form.ts';
import { useServices } from '../kit/services-context.ts';
import type { OpenRecord } from './ListScreen.tsx';

interface Extras<Values> extends Pick<FormBehaviour<Values>, 'warning'> {
  /** Checks that the register's schema cannot make. */
  validate?: (values: Values, saved: Values) => FieldErrors;
  /** Adds the answers to questions that a save must not go without. */
  complete?: (values: Values) => Promise<Values>;
}

/** The form of a simple register's record. It reloads the record after a save. */
export function useRegisterForm<Values extends RegisterRow>(
  register: Register,
  { row, close }: OpenRecord<Partial<NoInfer<Values>>>,
  blank: Values,
  { validate, warning, complete }: Extras<NoInfer<Values>> = {},
): RunningForm<Values> {
  const { api } = useServices();
  const { idField } = register;
  return useForm<Values>(
    { ...blank, ...row },
    {
      validate: (values, saved) => ({ ...fieldErrors(register.input, values), ...validate?.(values, saved) }),
      warning,
      async save(values) {
        const { msg, retorno } = await api(
          values[idField] ? register.update : register.create,
          (await complete?.(values)) ?? values,
        );
        const { lista } = await api(register.read, { ...values, [idField]: retorno.insert_id });
        return { msg, values: { ...blank, ...lista[0] } };
      },
      removal: { question: `Deseja excluir ${register.noun} ?`, remove: (values) => api(register.remove, values) },
      onClosed: close,
    },
  );
}
