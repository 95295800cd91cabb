import { useRef } from 'react';
import type { RunningForm } from './use-form.ts';

/**
 * The `onBlur` of a field whose change leads to a question or a look-up. `followUp` runs once for each new value, and
 * gives what to change in the form, if anything.
 */
export function useFollowUp<Values>(
  form: Pick<RunningForm<Values>, 'values' | 'change' | 'editing'>,
  name: keyof Values,
  followUp: (values: Values) => Promise<Partial<Values> | undefined>,
): () => void {
  const followed = useRef(form.values[name]);
  return () => {
    if (!form.editing || followed.current === form.values[name]) return;
    followed.current = form.values[name];
    void followUp(form.values).then((changes) => {
      if (!changes) return;
      if (name in changes) followed.current = changes[name] as Values[keyof Values];
      form.change(changes);
    });
  };
}
