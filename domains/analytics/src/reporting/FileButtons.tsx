import { Button } from '@mantine/core';
import { IconFileSpreadsheet, IconPrinter } from '@tabler/icons-react';
import type { FileEndpoint, InputOf } from '@webgestor/contract';
import { useFile } from '@webgestor/ui';
import type { ReactNode } from 'react';

interface FileButtonsProps<Declared extends FileEndpoint> {
  title: string;
  files: { pdf: Declared; xlsx: Declared };
  input: InputOf<Declared>;
  disabled?: boolean;
}

export function FileButtons<Declared extends FileEndpoint>({
  title,
  files,
  input,
  disabled,
}: FileButtonsProps<Declared>): ReactNode {
  const sheet = useFile(files.xlsx, { failure: 'Erro na exportação!' });
  const pdf = useFile(files.pdf, { title, asSheet: () => sheet.make(input) });
  return (
    <>
      <Button
        variant="default"
        disabled={disabled}
        loading={sheet.busy}
        leftSection={<IconFileSpreadsheet size={16} />}
        onClick={() => sheet.make(input)}
      >
        Planilha
      </Button>
      <Button
        variant="default"
        disabled={disabled}
        loading={pdf.busy}
        leftSection={<IconPrinter size={16} />}
        onClick={() => pdf.make(input)}
      >
        Imprimir
      </Button>
      {pdf.preview}
    </>
  );
}
