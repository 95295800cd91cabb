import { TextInput } from '@mantine/core';
import { IconBarcode } from '@tabler/icons-react';
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { looksScanned } from '../grid/figure-editing.ts';

interface ScanFieldProps {
  label: string;
  placeholder: string;
  maxLength: number;
  w?: number | string;
  onRead: (typed: string) => void;
}

const TAKES_TEXT = 'input:not([type=radio], [type=checkbox], [type=file]), textarea, [contenteditable]';
const ELSEWHERE = '[role=dialog], [role=menu], [role=listbox]';

/** A reader types GS1's separator as Ctrl+]. */
const SEPARATOR = '\u001d';

/**
 * The field of a barcode reader, which types wherever the focus happens to be. So it takes the keys that would fall on a
 * button or a grid's cell, and a reading that was typed into a cell that was being edited.
 */
export function ScanField({ label, onRead, ...input }: ScanFieldProps): ReactNode {
  const field = useRef<HTMLInputElement>(null);

  function read(from: HTMLInputElement): void {
    const typed = from.value.trim();
    field.current!.value = '';
    if (typed) onRead(typed);
  }

  const route = useEffectEvent((event: KeyboardEvent) => {
    const { target, key, ctrlKey, metaKey, altKey } = event;
    if (!(target instanceof HTMLElement) || target === field.current || target.closest(ELSEWHERE)) return;
    if (
      target instanceof HTMLInputElement &&
      target.closest('.ag-cell') &&
      key === 'Enter' &&
      looksScanned(target.value)
    ) {
      read(target);
      target.dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape', bubbles: true }));
      event.preventDefault();
    } else if (target.matches(TAKES_TEXT) || !/^\S$/.test(key) || ctrlKey || metaKey || altKey) return;
    event.stopPropagation();
    field.current!.focus();
  });
  useEffect(() => {
    addEventListener('keydown', route, true);
    return () => removeEventListener('keydown', route, true);
  }, []);

  return (
    <TextInput
      {...input}
      ref={field}
      aria-label={label}
      leftSection={<IconBarcode size={18} />}
      autoComplete="off"
      autoCapitalize="off"
      enterKeyHint="send"
      spellCheck={false}
      autoFocus
      onKeyDown={(event) => {
        if (event.key === 'Enter') read(event.currentTarget);
        else if (event.ctrlKey && event.key === ']') event.currentTarget.value += SEPARATOR;
      }}
    />
  );
}
