import { Button, Group } from '@mantine/core';
import type { FileEndpoint } from '@webgestor/platform/contract';
import { useFile } from '@webgestor/platform/web';
import type { ReactNode } from 'react';
import type { Closing } from '../closings.contract.ts';
import { closingDocuments } from '../documents.contract.ts';

interface DocumentProps {
  label: string;
  endpoint: FileEndpoint;
  closing: Closing;
  failure?: string;
}

function DocumentButton({
  label,
  endpoint,
  closing: { fechamento_conv_id, convenio_id },
  failure,
}: DocumentProps): ReactNode {
  const { make, busy, preview } = useFile(endpoint, { title: label, failure });
  return (
    <>
      <Button
        variant="subtle"
        size="compact-xs"
        loading={busy}
        onClick={() => make({ fechamento_conv_id, convenio_id })}
      >
        {label}
      </Button>
      {preview}
    </>
  );
}

export function ClosingDocuments({ data: closing }: { data: Closing }): ReactNode {
  return (
    <Group gap={2} wrap="nowrap" h="100%">
      <DocumentButton label="PDF detalhado" endpoint={closingDocuments.detailed} closing={closing} />
      <DocumentButton label="PDF totalizado" endpoint={closingDocuments.totalised} closing={closing} />
      <DocumentButton
        label="TXT"
        endpoint={closingDocuments.payrollFile}
        closing={closing}
        failure="Erro na geração da importação TXT!"
      />
      <DocumentButton
        label="Planilha"
        endpoint={closingDocuments.sheet}
        closing={closing}
        failure="Erro na exportação!"
      />
      {closing.data_pagamento && (
        <DocumentButton label="Recibo" endpoint={closingDocuments.receipt} closing={closing} />
      )}
    </Group>
  );
}
