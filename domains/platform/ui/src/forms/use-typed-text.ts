import { type ComponentProps, type ReactNode, type RefObject, useLayoutEffect, useRef, useState } from 'react';
import { type Notation, type Reading, readText } from './notations.ts';
import { unfinished } from './unfinished.ts';

interface Field {
  value: string | null | undefined;
  onChange: (value: string) => void;
  onBlur?: () => void;
  error?: ReactNode;
}

interface Typing {
  text: string;
  /** The value does not stand for this text. */
  isUnread: boolean;
  /** Set once the field was left, or Enter pressed, with the text still unread. */
  error?: string;
}

type TypedInput = Required<Pick<ComponentProps<'input'>, 'onChange' | 'onBlur' | 'onKeyDown' | 'onMouseDown'>> & {
  ref: RefObject<HTMLInputElement | null>;
  value: string;
  error: ReactNode;
  autoComplete: string;
};

/** Whether an input has the focus. React's own events miss the focus that a closing dialog gives back. */
function useHasFocus(): [TypedInput['ref'], boolean] {
  const ref = useRef<HTMLInputElement>(null);
  const [hasFocus, setHasFocus] = useState(false);
  useLayoutEffect(() => {
    const input = ref.current!;
    const listening = new AbortController();
    const update = (): void => setHasFocus(document.activeElement === input);
    for (const name of ['focus', 'blur']) input.addEventListener(name, update, { signal: listening.signal });
    update();
    return () => listening.abort();
  }, []);
  return [ref, hasFocus];
}

/**
 * The props of an input that holds exactly what is typed, and reads it whole. Text that cannot be read stays, with an
 * error: the value is then blank, and the input keeps its form from being sent. The function beside the props
 * drops the typed text.
 */
export function useTypedText(notation: Notation, { value, onChange, onBlur, error }: Field): [TypedInput, () => void] {
  const current = value ?? '';
  const [typing, setTyping] = useState<Typing | null>(null);
  const [seen, setSeen] = useState(current);
  if (seen !== current) {
    setSeen(current);
    // Something else filled the field in, such as a boleto's line.
    if (current && typing?.error) setTyping(null);
  }

  const [ref, hasFocus] = useHasFocus();
  const selectsAll = notation.showForEditing !== undefined;
  const wasPressed = useRef(false);
  useLayoutEffect(() => {
    if (!hasFocus) wasPressed.current = false;
    else if (selectsAll) ref.current?.select();
  }, [hasFocus, selectsAll, ref]);

  function take(reading: Reading): void {
    if (reading.value !== current) onChange(reading.value);
  }

  /** Tells whether the text was read. */
  function settle(): boolean {
    if (!typing) return true;
    const reading = readText(notation, typing.text);
    if (typing.isUnread) take(reading);
    setTyping(reading.error ? { ...typing, isUnread: true, error: reading.error } : null);
    return !reading.error;
  }

  const shown = current && ((hasFocus ? notation.showForEditing?.(current) : undefined) ?? notation.show(current));
  const input: TypedInput = {
    ref,
    value: typing?.text ?? shown,
    error: typing?.error ?? error,
    autoComplete: 'off',
    ...unfinished(typing?.isUnread ?? false),
    onChange({ currentTarget: { value: text } }) {
      const reading = readText(notation, text);
      const isTaken = text.trim() === '' || (notation.isComplete?.(text.trim()) ?? true);
      if (isTaken) take(reading);
      setTyping({ text, isUnread: !isTaken || reading.error !== undefined });
    },
    onKeyDown: ({ key }) => key === 'Enter' && settle(),
    onBlur({ currentTarget }) {
      // The window lost the focus, and typing goes on when it is back.
      if (document.activeElement === currentTarget) return;
      if (settle()) onBlur?.();
    },
    // The first click selects all, where it would leave a caret before the old figure. The next places the caret.
    onMouseDown(event) {
      if (!selectsAll || wasPressed.current || typing || event.button !== 0) return;
      event.preventDefault();
      event.currentTarget.focus();
      event.currentTarget.select();
      wasPressed.current = true;
    },
  };
  return [input, () => setTyping(null)];
}
