import { Button, CopyButton, Group, Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { Dialog } from './Dialog.tsx';

interface SecretDialogProps {
  title: string;
  secret: string;
  onClose: () => void;
  children: ReactNode;
}

/** Shows a link or a key that the server will not show again. */
export function SecretDialog({ title, secret, onClose, children }: SecretDialogProps): ReactNode {
  return (
    <Dialog title={title} size="lg" onClose={onClose}>
      <Text size="sm" mb="sm">
        {children}
      </Text>
      <Group gap="xs">
        <TextInput
          aria-label={title}
          flex={1}
          readOnly
          data-autofocus
          value={secret}
          onFocus={(event) => event.currentTarget.select()}
        />
        {/* Plain HTTP has no clipboard. */}
        {isSecureContext && (
          <CopyButton value={secret}>
            {({ copied, copy }) => (
              <Button w={100} onClick={copy}>
                {copied ? 'Copiado' : 'Copiar'}
              </Button>
            )}
          </CopyButton>
        )}
      </Group>
    </Dialog>
  );
}
