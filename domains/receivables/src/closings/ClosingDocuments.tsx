import { Group } from '@mantine/core';
import type { FileEndpoint } from '@webgestor/contract';
import { useSeesClientData } from '@webgestor/customers/web';
import { DocumentButton } from '@webgestor/ui';
import type { ReactNode } from 'react';
import type { Closing } from './closings.contract.ts';
import { closingDocuments } from './documents.contract.ts';

export function ClosingDocuments({
  data: { fechamento_conv_id, convenio_id, data_pagamento },
}: {
  data: Closing;
}): ReactNode {
  const seesData = useSeesClientData();
  const button = (label: string, endpoint: FileEndpoint, failure?: string): ReactNode => (
    <DocumentButton
      variant="subtle"
      size="compact-xs"
      title={label}
      failure={failure}
      endpoint={endpoint}
      input={{ fechamento_conv_id, convenio_id }}
    >
      {label}
    </DocumentButton>
  );
  return (
    <Group gap={2} wrap="nowrap" h="100%">
      {button('PDF detalhado', closingDocuments.detailed)}
      {button('PDF totalizado', closingDocuments.totalised)}
      {seesData && button('TXT', closingDocuments.payrollFile, 'Erro na geração da importação TXT!')}
      {button('Planilha', closingDocuments.sheet, 'Erro na exportação!')}
      {data_pagamento && button('Recibo', closingDocuments.receipt)}
    </Group>
  );
}
