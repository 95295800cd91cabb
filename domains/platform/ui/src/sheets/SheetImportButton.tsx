import { Button } from '@mantine/core';
import { IconTableImport } from '@tabler/icons-react';
import type { SheetKind } from '@webgestor/contract';
import type { ReactNode } from 'react';
import { useRights } from '../kit/services-context.ts';
import { useUrlState } from '../kit/use-url-state.ts';
import { SheetImport, type SheetImportProps } from './SheetImport.tsx';

/** Opens the importer, for those who may use it. Its being open is in the URL, so a link can lead to it. */
export function SheetImportButton<Kind extends SheetKind>({
  label = 'Importar planilha',
  ...importer
}: SheetImportProps<Kind> & { label?: string }): ReactNode {
  const [{ importar }, setUrl] = useUrlState({ importar: '' });
  const { path, permission } = importer.kind;
  if (!useRights().can(permission)) return null;
  return (
    <>
      <Button variant="default" leftSection={<IconTableImport size={16} />} onClick={() => setUrl({ importar: path })}>
        {label}
      </Button>
      {importar === path && <SheetImport {...importer} onClose={() => setUrl({ importar: null })} />}
    </>
  );
}
