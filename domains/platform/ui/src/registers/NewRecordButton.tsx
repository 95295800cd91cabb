import { Button } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useUrlState } from '../kit/use-url-state.ts';

/** What the URL's `registro` holds while a new record's form is open. */
export const NEW_RECORD = 'novo';

export function NewRecordButton({ children = 'Cadastrar' }: { children?: string }): ReactNode {
  const [, setUrl] = useUrlState({ registro: '' });
  return (
    <Button leftSection={<IconPlus size={16} />} onClick={() => setUrl({ registro: NEW_RECORD })}>
      {children}
    </Button>
  );
}
