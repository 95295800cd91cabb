import { Alert } from '@mantine/core';
import type { ReactNode } from 'react';

/** Says why a kit or a campaign that other stores use can only be read. */
export function OtherStoresNote({ lojas }: { lojas: string | null | undefined }): ReactNode {
  return (
    <Alert color="gray" role="note">
      Em uso em {lojas}. Só quem tem acesso a todas essas lojas pode alterar estes dados ou excluir. Em Lista de
      Produtos você vê apenas as suas lojas.
    </Alert>
  );
}
