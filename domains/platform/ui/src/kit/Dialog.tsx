import { Button, Group, Modal, type ModalProps } from '@mantine/core';
import { atom, useAtom } from 'jotai';
import { type MouseEvent, type ReactNode, useEffect, useId } from 'react';
import { checkFinished } from '../forms/unfinished.ts';
import { holdFocus } from './hold-focus.ts';

/** The dialogs that are open, the top one last. */
const openDialogs = atom<string[]>([]);

interface DialogProps {
  title: string;
  size?: ModalProps['size'];
  /** Without it the dialog cannot be dismissed, and hides the page behind it. */
  onClose?: () => void;
  children: ReactNode;
}

/** A modal that is open while it is mounted. Of several, only the top one takes Esc and the focus. */
export function Dialog({ title, size = 'md', onClose, children }: DialogProps): ReactNode {
  const id = useId();
  const [stack, setStack] = useAtom(openDialogs);

  useEffect(() => {
    setStack((open) => [...open, id]);
    return () => setStack((open) => open.filter((other) => other !== id));
  }, [id, setStack]);

  const depth = stack.includes(id) ? stack.indexOf(id) : stack.length;
  return (
    <Modal.Root
      opened
      size={size}
      centered
      zIndex={200 + depth}
      onClose={() => onClose?.()}
      closeOnEscape={stack.at(-1) === id}
      closeOnClickOutside={false}
      returnFocus={false}
    >
      <Modal.Overlay backgroundOpacity={onClose ? 0.4 : 0.7} blur={onClose ? 0 : 16} />
      <Modal.Content>
        {/* Mantine focuses the first `data-autofocus` on timers, which can fire after typing began. This one absorbs them. */}
        <span hidden data-autofocus ref={holdFocus} />
        <Modal.Header role="presentation">
          <Modal.Title fw={620} fz="md">
            {title}
          </Modal.Title>
          {onClose && <Modal.CloseButton aria-label="Fechar janela" />}
        </Modal.Header>
        <Modal.Body>{children}</Modal.Body>
      </Modal.Content>
    </Modal.Root>
  );
}

interface DialogFooterProps {
  onClose: () => void;
  /** Whether Fechar takes the focus when the dialog opens. */
  focused?: boolean;
  /** Lesser actions, on the left. */
  aside?: ReactNode;
  /** The main action, after Fechar. It waits until nothing in the dialog is unfinished. */
  children?: ReactNode;
}

function holdIfUnfinished(event: MouseEvent): void {
  // React also passes on the clicks in a dialog that one of these buttons opened.
  if (!event.currentTarget.contains(event.target as Node) || checkFinished()) return;
  event.preventDefault();
  event.stopPropagation();
}

export function DialogFooter({ onClose, focused, aside, children }: DialogFooterProps): ReactNode {
  return (
    <Group gap="xs" className="dialog-footer">
      {aside}
      <Button variant="default" ml="auto" data-autofocus={focused || undefined} onClick={onClose}>
        Fechar
      </Button>
      <div style={{ display: 'contents' }} onClickCapture={holdIfUnfinished}>
        {children}
      </div>
    </Group>
  );
}
