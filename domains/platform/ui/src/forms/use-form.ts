import { type FormBehaviour, formMachine, type FormValues, isChanged } from '@webgestor/contract';
import { useMachine } from '@xstate/react';
import { useEffect, useEffectEvent, useState } from 'react';
import { useServices } from '../kit/services-context.ts';
import { type FieldSource, fieldSource } from './field-source.ts';

export interface Form<Values> extends FieldSource<Values> {
  attempts: number;
  busy: boolean;

  /** There is typing that would be lost. */
  unsaved: boolean;
  submit: () => void;
  remove: () => void;
  close: () => void;
}

/** A form that runs on the form machine. */
export interface RunningForm<Values> extends Form<Values> {
  /** What it opened with, or last saved. */
  saved: Values;
  /** It takes changes: it is not asking, saving or closing. */
  editing: boolean;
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
  behaviour: FormBehaviour<NoInfer<Values>> & { onClosed?: () => void },
): RunningForm<Values> {
  const { dialogs } = useServices();
  const [latest] = useState(() => new Latest<FormBehaviour>(behaviour));
  useEffect(() => latest.set(behaviour));
  const [snapshot, send] = useMachine(formMachine, { input: { dialogs, values: initial, behaviour: latest.get } });

  const isClosed = snapshot.matches('closed');
  const onClosed = useEffectEvent(() => behaviour.onClosed?.());
  useEffect(() => {
    if (isClosed) onClosed();
  }, [isClosed]);

  const { errors, attempts } = snapshot.context;
  const values = snapshot.context.values as Values;
  const change = (changed: FormValues): void => send({ type: 'CHANGE', values: changed });
  return {
    ...fieldSource(values, errors, change),
    attempts,
    busy: snapshot.hasTag('busy'),
    saved: snapshot.context.saved as Values,
    editing: snapshot.matches('editing'),
    unsaved: !isClosed && !snapshot.hasTag('busy') && isChanged(snapshot.context),
    submit: () => send({ type: 'SUBMIT' }),
    remove: () => send({ type: 'REMOVE' }),
    close: () => send({ type: 'CLOSE' }),
  };
}
