import { useState } from 'react';
import { type FieldSource, fieldSource } from './field-source.ts';

/** Filters that are being typed, until a button applies them. They start afresh whenever the applied ones change. */
export function useDraft<Values extends object>(applied: Values): FieldSource<Values> {
  const base = JSON.stringify(applied);
  const [draft, setDraft] = useState({ base, values: applied });
  if (draft.base !== base) setDraft({ base, values: applied });
  return fieldSource(draft.values, {}, (changed) =>
    setDraft(({ values }) => ({ base, values: { ...values, ...changed } })),
  );
}
