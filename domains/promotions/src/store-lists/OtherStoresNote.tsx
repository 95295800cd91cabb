import { Alert } from '@mantine/core';
import type { ReactNode } from 'react';

/** Says why an offer that other stores use can only be read. */
export function OtherStoresNote({ lojas }: { lojas: string | null | undefined }): ReactNode {
  return (
    <Alert color="gray" role="note">
      Em uso em {lojas}. Só quem tem acesso a todas essas lojas pode alterar estes dados ou excluir.
    </Alert>
  );
}
