import { CloseButton, TextInput, type TextInputProps } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { useUrlState } from './use-url-state.ts';

interface SearchFieldProps extends Pick<TextInputProps, 'w' | 'flex'> {
  placeholder: string;
  'data-autofocus'?: boolean;
  value: string;
  onChange: (value: string) => void;
}

/** Searches after a pause in typing, or at once on Enter, which a barcode reader sends. */
export function SearchField({ placeholder, value, onChange, ...layout }: SearchFieldProps): ReactNode {
  // What is typed shows until the search that it led to comes back as `value`.
  const [draft, setDraft] = useState<string | null>(null);
  const [searched, setSearched] = useState(value);
  if (value !== searched) setSearched(value);
  if (draft === value && value !== searched) setDraft(null);
  const search = useDebouncedCallback(onChange, 250);

  function type(text: string): void {
    setDraft(text);
    search(text);
  }

  const shown = draft ?? value;
  return (
    <TextInput
      w={280}
      miw={180}
      {...layout}
      role="searchbox"
      maxLength={100}
      aria-label={placeholder.replace('...', '')}
      placeholder={placeholder}
      leftSection={<IconSearch size={16} />}
      rightSection={shown && <CloseButton size="sm" aria-label="Limpar a busca" onClick={() => type('')} />}
      value={shown}
      onChange={(event) => type(event.currentTarget.value)}
      onKeyDown={(event) => event.key === 'Enter' && search.flush()}
    />
  );
}

/** Keeps a list's search in the address, as `busca`, and goes back to its first page. */
export function UrlSearch(props: Omit<SearchFieldProps, 'value' | 'onChange'>): ReactNode {
  const [url, setUrl] = useUrlState({ busca: '', pagina: '1' });
  return (
    <SearchField
      {...props}
      value={url.busca}
      onChange={(busca) => setUrl({ busca, pagina: null }, { replace: true })}
    />
  );
}
