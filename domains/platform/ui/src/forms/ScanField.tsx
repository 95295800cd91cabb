import { TextInput } from '@mantine/core';
import { IconBarcode } from '@tabler/icons-react';
import { isValidGtin } from '@webgestor/core';
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { looksScanned } from '../grid/figure-editing.ts';

interface ScanFieldProps {
  label: string;
  placeholder: string;
  maxLength: number;
  w?: number | string;
  autoFocus?: boolean;
  onRead: (typed: string) => void;
}

const TAKES_TEXT = 'input:not([type=radio], [type=checkbox], [type=file]), textarea, [contenteditable]';
const ELSEWHERE = '[role=dialog], [role=menu], [role=listbox]';

/** A reader types GS1's separator as Ctrl+]. */
const SEPARATOR = '\u001d';

/** A reader never waits this long between two keys. */
const PAUSE_MS = 300;

/**
 * The field of a barcode reader, which types wherever the focus happens to be. So it takes the keys that would fall on a
 * button or a grid's cell, and a reading that was typed into a cell that was being edited.
 */
export function ScanField({ label, onRead, autoFocus = true, ...input }: ScanFieldProps): ReactNode {
  const field = useRef<HTMLInputElement>(null);

  /** Where the text of the cell that is being edited went on after a pause. */
  const typing = useRef({ lastKey: 0, resumedAt: 0 });

  function read(text: string): void {
    const typed = text.trim();
    field.current!.value = '';
    if (typed) onRead(typed);
  }

  const route = useEffectEvent((event: KeyboardEvent) => {
    const { target, key, ctrlKey, metaKey, altKey } = event;
    if (!(target instanceof HTMLElement) || target === field.current || target.closest(ELSEWHERE)) return;
    const cell = target instanceof HTMLInputElement && target.closest('.ag-cell') ? target : null;
    if (cell && key.length === 1) {
      if (event.timeStamp - typing.current.lastKey > PAUSE_MS) typing.current.resumedAt = cell.selectionStart ?? 0;
      typing.current.lastKey = event.timeStamp;
    }
    if (cell && key === 'Enter' && looksScanned(cell.value)) {
      const [figure, code] = [
        cell.value.slice(0, typing.current.resumedAt),
        cell.value.slice(typing.current.resumedAt),
      ];
      if (figure && isValidGtin(code)) {
        // A figure was typed, with no Enter, before the reading. The reader's Enter goes on to store it.
        cell.value = figure;
        cell.dispatchEvent(new Event('input', { bubbles: true }));
        return read(code);
      }
      read(cell.value);
      cell.dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape', bubbles: true }));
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
      autoFocus={autoFocus}
      onKeyDown={(event) => {
        if (event.key === 'Enter') read(event.currentTarget.value);
        else if (event.ctrlKey && event.key === ']') event.currentTarget.value += SEPARATOR;
      }}
    />
  );
}
