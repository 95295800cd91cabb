import { useUrlState } from '../kit/use-url-state.ts';
import type { FieldSource } from './field-source.ts';
import { useDraft } from './use-draft.ts';

/** Filters that go to the URL when the user searches. Searching for the same ones reads the list again. */
export function useSearch<Filter extends Record<string, string | number | null>>(
  applied: Filter,
  refetch: () => unknown,
): { draft: FieldSource<Filter>; onSearch: () => void } {
  const draft = useDraft(applied);
  const [, setUrl] = useUrlState(Object.fromEntries(['pagina', ...Object.keys(applied)].map((name) => [name, ''])));

  function onSearch(): void {
    setUrl({
      ...Object.fromEntries(Object.entries(draft.values).map(([name, value]) => [name, value || null])),
      pagina: null,
    });
    if (JSON.stringify(draft.values) === JSON.stringify(applied)) refetch();
  }

  return { draft, onSearch };
}
