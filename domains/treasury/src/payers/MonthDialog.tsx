import { Button, SimpleGrid, Stack } from '@mantine/core';
import { formatDate, formatMoney } from '@webgestor/core';
import { Dialog, DialogFooter, Fact, Loaded, useApi, useCommand, useRights } from '@webgestor/ui';
import { type ReactNode, useState } from 'react';
import { Settlements } from '../accounts/Settlements.tsx';
import { ReceiptForm, TermsForm } from './PayerForms.tsx';
import { type ListedMonth, MAY_SETTLE_PAYERS, MONTH_STATES, payersContract } from './payers.contract.ts';

/** What may be done about the part of a month that its payment left out. */
function RefusalButtons({ month: { repasse_id, aberto, contestado_em } }: { month: ListedMonth }): ReactNode {
  const [contest, giveUp] = [useCommand(payersContract.contest), useCommand(payersContract.giveUp)];
  const question = {
    title: 'Aceitar a glosa?',
    message: `${formatMoney(aberto)} deixam de ser cobrados.`,
    yes: 'Aceitar',
  };
  return (
    <>
      <Button
        variant="default"
        loading={contest.busy}
        onClick={() => contest.run({ repasse_id, contestado: !contestado_em })}
      >
        {contestado_em ? 'Desmarcar contestação' : 'Já contestei'}
      </Button>
      <Button variant="default" loading={giveUp.busy} onClick={() => giveUp.run({ repasse_id }, question)}>
        Aceitar a glosa
      </Button>
    </>
  );
}

export function MonthDialog({ id, onClose }: { id: number; onClose: () => void }): ReactNode {
  const query = useApi(payersContract.read, { repasse_id: id });
  const { can, todas_as_lojas } = useRights();
  const [form, setForm] = useState<'receipt' | 'terms' | null>(null);
  const [month, maySettle] = [query.data?.repasse, can(MAY_SETTLE_PAYERS)];
  const aside = month && maySettle && (
    <>
      {todas_as_lojas && (
        <Button variant="subtle" color="gray" onClick={() => setForm('terms')}>
          Prazos
        </Button>
      )}
      {['glosa', 'contestado', 'prescrito'].includes(month.situacao) && <RefusalButtons month={month} />}
    </>
  );
  return (
    <Dialog
      title={month ? `${month.pagador} de ${month.referencia} · ${month.fantasia}` : 'Repasse'}
      size={720}
      onClose={onClose}
    >
      <Loaded query={query}>
        {({ repasse, baixas }) => (
          <Stack gap="md">
            <SimpleGrid cols={{ base: 2, sm: 3 }} spacing="xs">
              <Fact label="Esperado">{formatMoney(repasse.esperado)}</Fact>
              <Fact label="Recebido">{formatMoney(repasse.recebido)}</Fact>
              <Fact label="Glosado">{formatMoney(repasse.glosado)}</Fact>
              <Fact label="Previsto para">{formatDate(repasse.vencimento)}</Fact>
              <Fact label="Último dia para contestar">
                {repasse.contestar_ate && formatDate(repasse.contestar_ate)}
              </Fact>
              <Fact label="Situação">
                {MONTH_STATES[repasse.situacao]}
                {repasse.situacao === 'contestado' && ` em ${formatDate(repasse.contestado_em!)}`}
              </Fact>
            </SimpleGrid>
            <Settlements settlements={baixas} reverse={payersContract.reverse} mayReverse={maySettle} />
          </Stack>
        )}
      </Loaded>
      <DialogFooter onClose={onClose} focused aside={aside}>
        {month && maySettle && month.situacao !== 'encerrado' && (
          <Button onClick={() => setForm('receipt')}>Receber</Button>
        )}
      </DialogFooter>
      {month && form === 'receipt' && <ReceiptForm month={month} onClosed={() => setForm(null)} />}
      {month && form === 'terms' && <TermsForm month={month} onClosed={() => setForm(null)} />}
    </Dialog>
  );
}
