import { useSearchParams } from 'react-router-dom';

type SetUrlState<Name extends string> = (
  changes: Partial<Record<Name, string | number | null>>,
  options?: { replace?: boolean },
) => void;

/** State that lives in the query string, so that Back, reload and a pasted link work. A default is left out of it. */
export function useUrlState<Name extends string>(
  defaults: Record<Name, string>,
): [Record<Name, string>, SetUrlState<Name>] {
  const [parameters, setParameters] = useSearchParams();
  const names = Object.keys(defaults) as Name[];
  const state = { ...defaults };
  for (const name of names) state[name] = parameters.get(name) ?? defaults[name];

  const change: SetUrlState<Name> = (changes, options) => {
    const next = new URLSearchParams(location.search);
    for (const name of names.filter((each) => each in changes)) {
      const value = String(changes[name] ?? defaults[name]);
      if (value === defaults[name]) next.delete(name);
      else next.set(name, value);
    }
    setParameters(next, options);
  };
  return [state, change];
}

/** An id or a page from the URL, where anything may have been typed. */
export function urlNumber(text: string): number | null {
  return /^[1-9]\d{0,8}$/.test(text) ? Number(text) : null;
}
