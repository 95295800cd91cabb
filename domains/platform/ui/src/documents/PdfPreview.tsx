import { Button } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Dialog, DialogFooter } from '../kit/Dialog.tsx';

export function PdfPreview({ title, path, onClose }: { title: string; path: string; onClose: () => void }): ReactNode {
  return (
    <Dialog title={title} size={1040} onClose={onClose}>
      <iframe title={title} src={`${path}#navpanes=0&view=FitH`} className="pdf-preview" />
      <DialogFooter onClose={onClose} focused>
        <Button component="a" href={path} download leftSection={<IconDownload size={16} />}>
          Baixar
        </Button>
      </DialogFooter>
    </Dialog>
  );
}
