import { Button, Group } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Dialog } from '../ui/Dialog.tsx';

export function PdfPreview({ title, path, onClose }: { title: string; path: string; onClose: () => void }): ReactNode {
  return (
    <Dialog title={title} size={1040} onClose={onClose}>
      <iframe title={title} src={`${path}#navpanes=0&view=FitH`} className="pdf-preview" />
      <Group gap="xs" justify="flex-end" className="dialog-footer">
        <Button variant="default" data-autofocus onClick={onClose}>
          Fechar
        </Button>
        <Button component="a" href={path} download leftSection={<IconDownload size={16} />}>
          Baixar
        </Button>
      </Group>
    </Dialog>
  );
}
