import { Alert, Button, FileButton, Group, Stack } from '@mantine/core';
import { formatTaxId } from '@webgestor/core';
import { sourcesOfFiles } from '@webgestor/files/zip';
import { MAY_LAUNCH } from '@webgestor/invoices/contract';
import {
  DateField,
  FileDrop,
  FlagField,
  LeaveGuard,
  Page,
  Panel,
  ProgressPanel,
  useRights,
  useServices,
} from '@webgestor/ui';
import { useMachine } from '@xstate/react';
import { uniqBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { ImportOptions } from './import.contract.ts';
import { importMachine } from './import.machine.ts';
import { ImportResults } from './ImportResults.tsx';

/** React's types do not know this attribute, which every browser honours. */
const PICK_FOLDER: object = { webkitdirectory: '', 'aria-label': 'Pasta com XMLs' };

function InvoiceOptions({
  options,
  onChange,
}: {
  options: ImportOptions;
  onChange: (options: ImportOptions) => void;
}): ReactNode {
  return (
    <Panel title="Notas de fornecedor">
      <Stack gap="sm">
        <FlagField
          label="Lançar como histórico"
          description="Sem revisão: a mercadoria entra na data de emissão, produtos e fornecedores novos são cadastrados para revisão e os preços de venda não mudam. Sem esta opção, as notas ficam guardadas aguardando lançamento."
          value={options.lancar}
          onChange={(lancar) => onChange({ lancar })}
        />
        {options.lancar && (
          <DateField
            w={340}
            label="Contas que vencem antes desta data já foram pagas"
            placeholder="Hoje"
            value={options.pagas_antes_de}
            onChange={(day) => onChange({ pagas_antes_de: day || null })}
          />
        )}
      </Stack>
    </Panel>
  );
}

export function ImportScreen(): ReactNode {
  const [snapshot, send] = useMachine(importMachine, { input: useServices() });
  const { can } = useRights();
  const { options, results, total, interruption } = snapshot.context;
  const isDone = snapshot.matches('reviewing') || snapshot.matches('addingStore');

  function start(files: File[]): void {
    const sources = sourcesOfFiles(files);
    if (sources.length > 0) send({ type: 'START', sources: sources.sort((a, b) => a.name.localeCompare(b.name)) });
  }

  return (
    <Page
      title="Importar Arquivos"
      subtitle="Cupons de venda (NFC-e e CF-e), cancelamentos, notas da loja e de fornecedor, extratos OFX"
      actions={isDone && <Button onClick={() => send({ type: 'RESET' })}>Importar outros arquivos</Button>}
    >
      <LeaveGuard unsaved={snapshot.matches('importing')} />
      {snapshot.matches('choosingFiles') && (
        <>
          <FileDrop
            multiple
            accept=".xml,.zip,.ofx"
            title="Arraste XMLs, ZIPs ou pastas inteiras"
            hint="A ordem não importa, e enviar o mesmo arquivo duas vezes não duplica nada."
            pickLabel="Escolher arquivos"
            onFiles={start}
          >
            <FileButton multiple inputProps={PICK_FOLDER} onChange={start}>
              {(props) => (
                <Button variant="default" {...props}>
                  Escolher pasta
                </Button>
              )}
            </FileButton>
          </FileDrop>
          {can(MAY_LAUNCH) && (
            <InvoiceOptions options={options} onChange={(changed) => send({ type: 'SET_OPTIONS', options: changed })} />
          )}
        </>
      )}
      {snapshot.matches('importing') && (
        <ProgressPanel
          title="Importando..."
          done={results.length}
          total={total}
          noun="arquivo"
          onStop={() => send({ type: 'INTERRUPT', reason: 'Você interrompeu a importação.' })}
        />
      )}
      {isDone && interruption && (
        <Alert color="red" title="A importação não terminou">
          <Group justify="space-between">
            <span>{interruption} O que já foi carregado continua valendo.</span>
            <Button variant="default" size="xs" onClick={() => send({ type: 'RUN_AGAIN' })}>
              Continuar
            </Button>
          </Group>
        </Alert>
      )}
      {isDone &&
        uniqBy(
          results.flatMap(({ loja }) => loja ?? []),
          ({ cnpj }) => cnpj,
        )
          .slice(0, 3)
          .map((store) => (
            <Alert key={store.cnpj} color="yellow">
              <Group justify="space-between">
                <span>
                  Há documentos de {store.fantasia} ({formatTaxId(store.cnpj)}). É uma loja sua?
                </span>
                <Button variant="default" size="xs" onClick={() => send({ type: 'ADD_STORE', store })}>
                  Cadastrar loja e importar
                </Button>
              </Group>
            </Alert>
          ))}
      {isDone && <ImportResults results={results} />}
    </Page>
  );
}
