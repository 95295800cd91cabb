import { Box, Button, Text } from '@mantine/core';
import { permissionFor, pluralise } from '@webgestor/contract';
import { decimal, formatMoney } from '@webgestor/core';
import { Dialog, DialogFooter, DocumentButton, useApi, useCommand, useRights } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { assistantScreen } from '../assistant/assistant.contract.ts';
import { AwaitingSmartPed } from '../smartped/AwaitingSmartPed.tsx';
import { Bidders } from './Bidders.tsx';
import { ComparisonGrid } from './ComparisonGrid.tsx';
import { type Comparison, quotationsContract } from './quotations.contract.ts';

const POLL_MS = 15_000;

function ConfirmButton({
  quotationId: cotacao_id,
  comparison: { dists, itens, total },
  onConfirmed,
}: {
  quotationId: number;
  comparison: Comparison;
  onConfirmed: () => void;
}): ReactNode {
  const { run, busy } = useCommand(quotationsContract.confirm, { onDone: onConfirmed });
  const winners = dists.filter((bidder) => decimal(bidder.total).gt(0));
  const details = winners.map(
    ({ nome, total: value, abaixo_minimo, pedido_minimo }) =>
      `${nome}: ${formatMoney(value)}${abaixo_minimo ? `, abaixo do mínimo de ${formatMoney(pedido_minimo)}` : ''}`,
  );
  const extra = itens.reduce((units, { excedente }) => units + excedente, 0);
  if (extra > 0) details.push(`Inclui ${pluralise(extra, 'unidade')} a mais, para fechar caixas.`);
  const question = {
    title: `Confirmar ${formatMoney(total)} em pedidos?`,
    message: 'Os pedidos ficam em Pedidos de Compra, para você enviar aos fornecedores.',
    details,
    yes: 'SIM',
  };
  const avisos_aceitos = winners.filter(({ abaixo_minimo }) => abaixo_minimo).map(({ codigo }) => `minimum-${codigo}`);
  return (
    <Button
      loading={busy}
      disabled={winners.length === 0}
      onClick={() => run({ cotacao_id, total, avisos_aceitos }, question)}
    >
      Confirmar pedidos
    </Button>
  );
}

export function ComparisonDialog({
  quotationId: cotacao_id,
  onClose,
}: {
  quotationId: number;
  onClose: () => void;
}): ReactNode {
  const { can } = useRights();
  const query = useApi(quotationsContract.compare, { cotacao_id }, { pollMs: POLL_MS });
  const { cotacao, lista } = query.data ?? {};
  const isOpen = cotacao?.confirmada === false;
  const mayEdit = isOpen && can(permissionFor(assistantScreen, 'montar'));

  return (
    <Dialog
      title={cotacao ? `Cotação ${cotacao.nome}${isOpen ? '' : ' · confirmada'}` : 'Cotação'}
      size={1240}
      onClose={onClose}
    >
      {cotacao?.pendente ? (
        <AwaitingSmartPed quotationId={cotacao_id} />
      ) : (
        <>
          <Bidders bidders={lista?.dists ?? []} isOwn={cotacao?.smartped === false} mayEdit={mayEdit} />
          <ComparisonGrid quotationId={cotacao_id} comparison={lista} source={query} mayEdit={mayEdit} />
        </>
      )}
      <DialogFooter
        onClose={onClose}
        focused
        aside={
          <>
            {lista && !cotacao?.pendente && (
              <Text size="sm" className="tabular" role="status" aria-label="Total da cotação">
                Total <b>{formatMoney(lista.total)}</b> ·{' '}
                {lista.economia.startsWith('-') ? 'Acima da última compra' : 'Economia sobre a última compra'}{' '}
                <b className={lista.economia.startsWith('-') ? 'bad' : 'good'}>
                  {formatMoney(decimal(lista.economia).abs())}
                </b>
              </Text>
            )}
            <Box flex={1} />
            {isOpen && !cotacao.smartped && (
              <DocumentButton
                failure="Erro na geração do arquivo!"
                endpoint={quotationsContract.blankSheet}
                input={{ cotacao_id }}
              >
                Planilha para preencher
              </DocumentButton>
            )}
            <DocumentButton
              disabled={!lista || cotacao?.pendente}
              title="Resultado da Cotação"
              endpoint={quotationsContract.print}
              input={{ cotacao_id }}
            >
              Imprimir
            </DocumentButton>
          </>
        }
      >
        {lista && isOpen && can(permissionFor(assistantScreen, 'confirmar')) && (
          <ConfirmButton quotationId={cotacao_id} comparison={lista} onConfirmed={onClose} />
        )}
      </DialogFooter>
    </Dialog>
  );
}
