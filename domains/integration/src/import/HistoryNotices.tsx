import { Alert, Button, Group } from '@mantine/core';
import { pluralise, type Screen } from '@webgestor/contract';
import { formatMoney } from '@webgestor/core';
import { recheckScreen } from '@webgestor/invoices/contract';
import { billsScreen } from '@webgestor/payables/contract';
import { linkTo, useRights } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { type FileResult, historyTotals } from './import.contract.ts';

interface NoticeProps {
  color: string;
  screen: Screen;
  search?: string;
  label: string;
  children: ReactNode;
}

function LinkedNotice({ color, screen, search = '', label, children }: NoticeProps): ReactNode {
  const { can } = useRights();
  return (
    <Alert color={color} py={6} role="note">
      <Group justify="space-between" mih={30} gap="xs">
        <span>{children}</span>
        {can(screen.name) && (
          <Button component={Link} to={linkTo(screen) + search} variant="default" size="xs">
            {label}
          </Button>
        )}
      </Group>
    </Alert>
  );
}

/** What a launch as history assumed, and what it left for a person. */
export function HistoryNotices({ results }: { results: readonly FileResult[] }): ReactNode {
  const { contas_pagas, valor_pago, notas_a_conferir } = historyTotals(results);
  return (
    <>
      {contas_pagas > 0 && (
        <LinkedNotice color="gray" screen={billsScreen} search="?status=H" label="Ver as contas">
          {pluralise(
            contas_pagas,
            'conta vencida foi registrada como paga',
            'contas vencidas foram registradas como pagas',
          )}
          , no total de {formatMoney(valor_pago)}. Reabra as que ainda estiverem em aberto.
        </LinkedNotice>
      )}
      {notas_a_conferir > 0 && (
        <LinkedNotice color="yellow" screen={recheckScreen} label="Conferir">
          {pluralise(notas_a_conferir, 'nota foi lançada', 'notas foram lançadas')} com dúvidas.
        </LinkedNotice>
      )}
    </>
  );
}
