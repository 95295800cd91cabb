import { Alert, Button, Group, SimpleGrid, Stack } from '@mantine/core';
import { IconFileCode, IconFileTypePdf } from '@tabler/icons-react';
import type { OutputOf } from '@webgestor/contract';
import { formatAccessKey, formatDate, formatInstant, formatMoney } from '@webgestor/core';
import { billsScreen } from '@webgestor/payables/contract';
import {
  type Column,
  column,
  DataGrid,
  Dialog,
  DocumentButton,
  Fact,
  Failure,
  linkTo,
  useApi,
  useCommand,
  useRights,
} from '@webgestor/ui';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { inboxContract, MAY_RECEIVE } from '../inbox/inbox.contract.ts';
import { launchScreen } from '../launch/launch.contract.ts';
import { type InvoiceRow, MAY_DELETE, statusContract } from './status.contract.ts';
import { Situation } from './invoice-columns.tsx';
import { isCancellable, useReversal } from './use-reversal.ts';

type Details = OutputOf<typeof statusContract.read>;

const BILL_COLUMNS: Column<Details['contas'][number]>[] = [
  column.text('contpag_num_doc', 'Conta a pagar'),
  column.date('contpag_vencimento', 'Vencimento'),
  column.date('contpag_datapag', 'Pagamento'),
  column.money('contpag_valor', 'Valor'),
];

const REASON_COLORS: Partial<Record<InvoiceRow['situacao'], string>> = { atencao: 'yellow', cancelada: 'red' };

export function reviewLink({ chave }: InvoiceRow): string {
  return `${linkTo(launchScreen)}?chave=${chave}`;
}

function Summary({ nota, contas, duvidas }: Details): ReactNode {
  const navigate = useNavigate();
  const { can } = useRights();
  const openBill = ({ contas_pagar_id }: Details['contas'][number]): void =>
    void navigate(`${linkTo(billsScreen)}?registro=${contas_pagar_id}`);
  return (
    <Stack gap="sm">
      <Fact label="Fornecedor">{nota.emitente}</Fact>
      <SimpleGrid cols={{ base: 2, sm: 5 }} spacing="sm">
        <Fact label="Loja">{nota.fantasia}</Fact>
        <Fact label="Emissão">{formatDate(nota.emissao)}</Fact>
        <Fact label="Valor">{formatMoney(nota.valor_total)}</Fact>
        <Fact label="Lançamento">{nota.data_lancamento && formatInstant(nota.data_lancamento, nota.fuso)}</Fact>
        <Fact label="Situação">
          <Situation value={nota.situacao} />
        </Fact>
      </SimpleGrid>
      <Fact label="Chave de acesso">{formatAccessKey(nota.chave)}</Fact>
      {nota.motivo && (
        <Alert role="note" py="xs" color={REASON_COLORS[nota.situacao] ?? (duvidas.length > 0 ? 'yellow' : 'gray')}>
          {nota.motivo}
          {duvidas.map((doubt, index) => (
            <div key={index}>• {doubt}</div>
          ))}
        </Alert>
      )}
      {contas.length > 0 && (
        <DataGrid
          label="Contas da nota"
          columns={BILL_COLUMNS}
          rows={contas}
          rowId={({ contas_pagar_id }) => contas_pagar_id}
          onOpen={can(billsScreen.name) ? openBill : undefined}
        />
      )}
    </Stack>
  );
}

function Actions({ nota, onClose }: { nota: InvoiceRow; onClose: () => void }): ReactNode {
  const { chave, situacao } = nota;
  const { can } = useRights();
  const [discard, keep] = [useCommand(inboxContract.discard), useCommand(statusContract.keep)];
  const reversal = useReversal();
  const isWaiting = nota.retorno === 'N';
  const mayReview = isWaiting && can(launchScreen.name);
  return (
    <Group gap="xs" mt="lg">
      <DocumentButton
        Icon={IconFileCode}
        failure="Erro na geração do arquivo!"
        endpoint={statusContract.xmlFile}
        input={{ chave }}
      >
        XML
      </DocumentButton>
      <DocumentButton
        mr="auto"
        Icon={IconFileTypePdf}
        title={`DANFE da nota ${nota.nota_fiscal}`}
        endpoint={statusContract.danfe}
        input={{ chave }}
      >
        DANFE
      </DocumentButton>
      {situacao === 'cancelada' && can(MAY_DELETE) && (
        <Button variant="subtle" loading={keep.busy} onClick={() => keep.run({ chave })}>
          Manter o lançamento
        </Button>
      )}
      {reversal.isAllowed(nota) && (
        <Button variant="subtle" color="red" onClick={() => reversal.busy || reversal.reverse(nota)}>
          {isCancellable(nota) ? 'Cancelar lançamento' : 'Excluir'}
        </Button>
      )}
      {isWaiting && can(MAY_RECEIVE) && (
        <Button
          variant="subtle"
          color="gray"
          loading={discard.busy}
          onClick={() => discard.run({ chave, descartada: situacao !== 'descartada' })}
        >
          {situacao === 'descartada' ? 'Restaurar' : 'Descartar'}
        </Button>
      )}
      <Button variant="default" data-autofocus={!mayReview || undefined} onClick={onClose}>
        Fechar
      </Button>
      {mayReview && (
        <Button component={Link} to={reviewLink(nota)} data-autofocus>
          Conferir e lançar
        </Button>
      )}
    </Group>
  );
}

/** A stored invoice as it stands now, with all that can be done to it. */
export function InvoiceDialog({ chave, onClose }: { chave: string; onClose: () => void }): ReactNode {
  const { data, error, refetch } = useApi(statusContract.read, { chave });
  if (!data && !error) return null;
  return (
    <Dialog title={data ? `Nota ${data.nota.nota_fiscal}` : 'Erro!'} size={760} onClose={onClose}>
      {data ? (
        <>
          <Summary {...data} />
          <Actions nota={data.nota} onClose={onClose} />
        </>
      ) : (
        <Failure error={error} retry={refetch} />
      )}
    </Dialog>
  );
}
