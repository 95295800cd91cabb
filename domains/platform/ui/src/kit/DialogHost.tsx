import { Button, Group, List, ScrollArea, Text } from '@mantine/core';
import { useAtomValue } from 'jotai';
import type { ReactNode } from 'react';
import { Dialog } from './Dialog.tsx';
import { prompts } from './dialogs.ts';

/** Shows what machines ask and tell, one at a time. Enter says yes, unless that destroys something. */
export function DialogHost(): ReactNode {
  const [prompt] = useAtomValue(prompts);
  if (!prompt) return null;
  const { id, title, message, details, yes, no = 'Cancelar', dangerous, mustAnswer, kind, answer } = prompt;
  return (
    <Dialog
      key={id}
      title={title}
      size={details ? 'lg' : kind === 'choice' ? 480 : 420}
      onClose={mustAnswer ? undefined : () => answer(null)}
    >
      {message && <Text size="sm">{message}</Text>}
      {details && (
        <ScrollArea.Autosize mah={260} mt="sm" viewportProps={{ tabIndex: 0 }}>
          <List size="sm" spacing={4}>
            {details.map((detail, index) => (
              <List.Item key={index}>{detail}</List.Item>
            ))}
          </List>
        </ScrollArea.Autosize>
      )}
      <Group justify="flex-end" gap="xs" mt="lg">
        {kind === 'choice' && (
          <Button variant="subtle" color="gray" mr="auto" onClick={() => answer(null)}>
            Cancelar
          </Button>
        )}
        {kind !== 'notice' && (
          <Button variant="default" data-autofocus={dangerous || undefined} onClick={() => answer(false)}>
            {no}
          </Button>
        )}
        <Button
          color={dangerous ? 'red' : undefined}
          data-autofocus={!dangerous || undefined}
          onClick={() => answer(true)}
        >
          {yes}
        </Button>
      </Group>
    </Dialog>
  );
}
