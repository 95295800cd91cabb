import { Alert, Button, Group, Loader, Paper, Stack, Text } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import { messageOf } from '@webgestor/contract';
import { formatMoney, sum } from '@webgestor/core';
import { type FileSource, sourceOfFile } from '@webgestor/files/zip';
import { useCurrentStore } from '@webgestor/stores/web';
import {
  FileDrop,
  LeaveGuard,
  linkTo,
  Notice,
  Page,
  useRights,
  useServices,
  useUrlState,
  whenFinished,
} from '@webgestor/ui';
import { useMachine } from '@xstate/react';
import { type ReactNode, useEffect } from 'react';
import { Link } from 'react-router-dom';
import { exampleInvoice } from '../example/example.contract.ts';
import { inboxScreen } from '../inbox/inbox.contract.ts';
import { statusContract } from '../status/status.contract.ts';
import { instalmentsOf } from './draft.ts';
import type { Launched } from './launch-questions.ts';
import { MAY_LAUNCH } from './launch.contract.ts';
import { launchMachine } from './launch.machine.ts';
import type { DraftProps } from './draft-props.ts';
import { invoiceSubtitle } from './InvoiceHeader.tsx';
import { Review } from './Review.tsx';
import './launch.css';

function ChooseFile({ error, onChosen }: { error: unknown; onChosen: (source: FileSource) => void }): ReactNode {
  const { api } = useServices();
  const { demonstracao } = useRights();
  const { store } = useCurrentStore();
  const example = (filial_id: number): FileSource => ({
    name: 'exemplo.xml',
    size: 0,
    read: async () => (await api(exampleInvoice, { filial_id })).xml,
  });
  return (
    <>
      {error !== null && (
        <Alert color="red" title="Não foi possível abrir a nota">
          {messageOf(error)}
        </Alert>
      )}
      <FileDrop
        accept=".xml"
        title="Arraste o XML da nota do fornecedor"
        hint="Você confere itens, preços, lotes e parcelas antes de lançar."
        pickLabel="Escolher XML"
        onFiles={([file]) => onChosen(sourceOfFile(file!))}
      >
        {demonstracao && store && (
          <Button variant="default" onClick={() => onChosen(example(store.filial_id))}>
            Usar uma nota de exemplo
          </Button>
        )}
      </FileDrop>
    </>
  );
}

function Done({ draft, send, launched }: DraftProps & { launched: Launched }): ReactNode {
  const [{ chave }] = useUrlState({ chave: '' });
  const { can } = useRights();
  const bills = instalmentsOf(draft);
  const facts = [
    [draft.lines.length === 1 ? 'item' : 'itens', draft.lines.length],
    [launched.precos_alterados === 1 ? 'preço alterado' : 'preços alterados', launched.precos_alterados],
    [
      `${bills.length === 1 ? 'conta' : 'contas'} a pagar, ${formatMoney(sum(bills.map(({ vDup }) => vDup)))}`,
      bills.length,
    ],
  ] as const;
  return (
    <Paper withBorder py="lg">
      <Notice
        Icon={IconCircleCheck}
        color="green"
        title={launched.msg}
        hint={`De ${draft.note.issuer.name} para ${draft.store?.fantasia}${launched.efeito ? `. ${launched.efeito}` : ''}`}
      >
        <Group gap={48} my="md" justify="center">
          {facts.map(([label, count]) => (
            <div key={label}>
              <Text fz={22} fw={640} className="tabular">
                {count}
              </Text>
              <Text size="xs" c="dimmed">
                {label}
              </Text>
            </div>
          ))}
        </Group>
        {chave === draft.note.key && can(inboxScreen.name) ? (
          <Button component={Link} to={linkTo(inboxScreen)}>
            Voltar às notas a lançar
          </Button>
        ) : (
          <Button onClick={() => send({ type: 'RESET' })}>Lançar outra nota</Button>
        )}
      </Notice>
    </Paper>
  );
}

export function LaunchScreen(): ReactNode {
  const { demonstracao, can } = useRights();
  const [snapshot, send] = useMachine(launchMachine, {
    input: { ...useServices(), acceptTestEnvironment: demonstracao },
  });
  const { api, draft, form, faultyLine, launched, error } = snapshot.context;
  const [{ chave }] = useUrlState({ chave: '' });
  useEffect(() => {
    const read = async (): Promise<Uint8Array> => (await api(statusContract.original, { chave })).xml;
    if (chave) send({ type: 'OPEN_FILE', source: { name: chave, size: 0, read } });
  }, [api, chave, send]);
  const underReview = launched || snapshot.hasTag('opening') ? null : draft;
  const isBusy = snapshot.hasTag('busy');

  const actions = underReview && (
    <>
      <Button variant="default" disabled={isBusy} onClick={() => send({ type: 'RESET' })}>
        Trocar arquivo
      </Button>
      {can(MAY_LAUNCH) && (
        <Button
          loading={isBusy}
          disabled={snapshot.matches('reviewing') && !snapshot.can({ type: 'LAUNCH' })}
          onClick={whenFinished(() => send({ type: 'LAUNCH' }))}
        >
          Lançar
        </Button>
      )}
    </>
  );
  return (
    <Page
      title="Entrada de NF-e"
      subtitle={
        underReview
          ? invoiceSubtitle(underReview)
          : 'Lance a nota de um fornecedor: estoque, custos, preços e contas a pagar'
      }
      actions={actions}
    >
      <LeaveGuard unsaved={underReview?.blocker === null} />
      {snapshot.matches('choosingFile') && (
        <ChooseFile error={error} onChosen={(source) => send({ type: 'OPEN_FILE', source })} />
      )}
      {snapshot.hasTag('opening') && (
        <Stack align="center" p={64} role="status">
          <Loader size="sm" />
          <Text size="sm" c="dimmed">
            {draft?.supplierKnown === false ? 'Cadastrando Fornecedor' : 'Lendo a nota'}...
          </Text>
        </Stack>
      )}
      {underReview && <Review draft={underReview} send={send} form={form} faultyLine={faultyLine} />}
      {draft && launched && <Done draft={draft} send={send} launched={launched} />}
    </Page>
  );
}
