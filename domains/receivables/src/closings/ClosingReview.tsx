import { Accordion, Badge, Button, Group, Loader, Paper, Switch, Text } from '@mantine/core';
import { IconSearchOff } from '@tabler/icons-react';
import { permissionFor } from '@webgestor/contract';
import { formatDate, formatMoney } from '@webgestor/core';
import { Failure, Notice, Pager, SearchField, useApi, useRights } from '@webgestor/ui';
import { type ReactNode, useState } from 'react';
import { allLinesOf } from './billed-lines.ts';
import type { ClosingEvent, Receipt } from './closing.machine.ts';
import { type Closing, closingsContract, closingsScreen } from './closings.contract.ts';
import { BilledClientItem } from './BilledClientItem.tsx';
import { ClosingDocuments } from './ClosingDocuments.tsx';
import { ReceiptForm } from './ReceiptForm.tsx';

const PAGE_SIZE = 20;

interface ReviewProps {
  closingId: number;
  marked: readonly number[];
  busy: boolean;
  /** While its form is open. */
  receipt: Receipt | null;
  send: (event: ClosingEvent) => void;
}

function Actions({ closing, marked, busy, send }: ReviewProps & { closing: Closing }): ReactNode {
  const { can } = useRights();
  const [mayTrim, mayReceive] = [
    can(permissionFor(closingsScreen, 'fechar')),
    can(permissionFor(closingsScreen, 'receber')),
  ];
  const isOpen = closing.data_pagamento === null;
  return (
    <Group gap="xs" className="dialog-footer">
      {isOpen && mayTrim && (
        <>
          <Button
            variant="subtle"
            color="red"
            disabled={busy}
            onClick={() => send({ type: 'CHANGE', change: 'cancel' })}
          >
            Cancelar Fechamento
          </Button>
          <Button
            variant="default"
            disabled={busy || marked.length === 0}
            onClick={() => send({ type: 'CHANGE', change: 'removeItems' })}
          >
            Excluir Selecionados{marked.length > 0 && ` (${marked.length})`}
          </Button>
        </>
      )}
      {mayReceive && (
        <Button
          ml="auto"
          variant={isOpen ? 'filled' : 'default'}
          loading={busy}
          onClick={() => send(isOpen ? { type: 'RECEIVE' } : { type: 'CHANGE', change: 'undoReceipt' })}
        >
          {isOpen ? 'Efetuar Recebimento' : 'Estornar Recebimento'}
        </Button>
      )}
    </Group>
  );
}

export function ClosingReview(props: ReviewProps): ReactNode {
  const { closingId, marked, receipt, send } = props;
  const { can } = useRights();
  const [{ busca, pagina }, setSearch] = useState({ busca: '', pagina: 1 });
  const [expanded, setExpanded] = useState<string[]>([]);
  const { data, error, refetch } = useApi(closingsContract.details, {
    fechamento: closingId,
    busca,
    pagina,
    porPagina: PAGE_SIZE,
  });
  if (error) return <Failure error={error} retry={refetch} />;
  if (!data) return <Loader size="sm" m="xl" role="status" aria-label="Carregando" />;

  const { fechamento: closing, lista: clients, total } = data;
  const mark =
    closing.data_pagamento === null && can(permissionFor(closingsScreen, 'fechar'))
      ? (ids: number[], on: boolean) => send({ type: 'MARK', ids, marked: on })
      : null;
  const shownIds = clients.flatMap(allLinesOf).map(({ debito_id }) => debito_id);
  const markedIds = new Set(marked);
  return (
    <>
      <Group gap="sm" mb="xs">
        <Text fz={20} fw={640} className="tabular" role="status" aria-label="Total do fechamento">
          {formatMoney(closing.valor_fechamento)}
        </Text>
        <Badge color={closing.data_pagamento ? 'green' : 'yellow'}>
          {closing.data_pagamento ? `Pago em ${formatDate(closing.data_pagamento)}` : 'Aberto'}
        </Badge>
        <Text size="sm" c="dimmed" mr="auto">
          Nº {closingId} · até {formatDate(closing.data_fechamento)} · vence em {formatDate(closing.vencimento)}
        </Text>
        <ClosingDocuments data={closing} />
      </Group>
      <Group justify="space-between" mb="xs">
        <SearchField
          placeholder="Buscar cliente ou chapa..."
          value={busca}
          onChange={(typed) => setSearch({ busca: typed, pagina: 1 })}
        />
        {mark && (
          <Switch
            label={total > PAGE_SIZE ? 'Selecionar todos desta página' : 'Selecionar todos'}
            labelPosition="left"
            size="xs"
            mr="sm"
            checked={shownIds.length > 0 && shownIds.every((id) => markedIds.has(id))}
            onChange={(event) => mark(shownIds, event.currentTarget.checked)}
          />
        )}
      </Group>
      <Paper withBorder>
        <Accordion
          multiple
          chevronPosition="left"
          h={330}
          style={{ overflowY: 'auto' }}
          value={expanded}
          onChange={setExpanded}
        >
          {clients.map((client) => (
            <BilledClientItem
              key={client.cliente_id}
              client={client}
              isExpanded={expanded.includes(String(client.cliente_id))}
              marked={markedIds}
              mark={mark}
            />
          ))}
          {total === 0 && <Notice Icon={IconSearchOff} title="Nenhum registro encontrado" />}
        </Accordion>
        <Pager
          page={pagina}
          pageSize={PAGE_SIZE}
          total={total}
          onChange={(page) => setSearch({ busca, pagina: page })}
        />
      </Paper>
      <Actions {...props} closing={closing} />
      {receipt && (
        <ReceiptForm
          closing={closing}
          typed={receipt}
          onConfirm={(confirmed) => send({ type: 'CONFIRM_RECEIPT', receipt: confirmed })}
          onClosed={() => send({ type: 'BACK' })}
        />
      )}
    </>
  );
}
