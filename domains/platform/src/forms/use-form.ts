import { useMachine } from '@xstate/react';
import { useEffect, useEffectEvent, useState } from 'react';
import type { FieldErrors } from '../endpoints/validation.ts';
import { useServices } from '../ui/services-context.ts';
import { type FormBehaviour, formMachine, type FormValues, isChanged } from './form.machine.ts';

export interface FieldProps<Value> {
  value: Value;
  onChange: (value: Value) => void;
  error?: string;
}

export interface Form<Values> {
  values: Values;
  errors: FieldErrors;
  busy: boolean;
  /** There is typing that would be lost. */
  unsaved: boolean;
  field: <Name extends keyof Values & string>(name: Name) => FieldProps<Values[Name]>;
  change: (values: Partial<Values>) => void;
  submit: () => void;
  remove: () => void;
  close: () => void;
}

/** Holds the newest of something for a machine, which only reads its input once. */
class Latest<Value> {
  constructor(private value: Value) {}
  readonly get = (): Value => this.value;
  set(value: Value): void {
    this.value = value;
  }
}

/** Runs the form machine over some values. */
export function useForm<Values extends FormValues>(
  initial: Values,
  behaviour: FormBehaviour<Values> & { onClosed?: () => void },
): Form<Values> {
  const { dialogs } = useServices();
  const [latest] = useState(() => new Latest<FormBehaviour>(behaviour));
  useEffect(() => latest.set(behaviour));
  const [snapshot, send] = useMachine(formMachine, { input: { dialogs, values: initial, behaviour: latest.get } });

  const isClosed = snapshot.matches('closed');
  const onClosed = useEffectEvent(() => behaviour.onClosed?.());
  useEffect(() => {
    if (isClosed) onClosed();
  }, [isClosed]);

  const { errors } = snapshot.context;
  const values = snapshot.context.values as Values;
  const change = (changed: FormValues): void => send({ type: 'CHANGE', values: changed });
  return {
    values,
    errors,
    busy: snapshot.hasTag('busy'),
    unsaved: !isClosed && !snapshot.hasTag('busy') && isChanged(snapshot.context),
    field: (name) => ({ value: values[name], error: errors[name], onChange: (value) => change({ [name]: value }) }),
    change,
    submit: () => send({ type: 'SUBMIT' }),
    remove: () => send({ type: 'REMOVE' }),
    close: () => send({ type: 'CLOSE' }),
  };
}
