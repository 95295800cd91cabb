import { Button, Menu } from '@mantine/core';
import { IconChevronDown, IconTrash } from '@tabler/icons-react';
import { type OutputOf, pluralise } from '@webgestor/contract';
import { formatDate } from '@webgestor/core';
import { type Column, column, DataGrid, Dialog, DialogFooter, useApi, useCommand, useRowAction } from '@webgestor/ui';
import { type ReactNode, useMemo, useState } from 'react';
import { statementsContract } from '../statements/statements.contract.ts';
import { reconciliationContract } from './reconciliation.contract.ts';

type Rule = OutputOf<typeof reconciliationContract.rules>['lista'][number];

const COLUMNS: Column<Rule>[] = [
  column.text('texto', 'Quando o histórico tem', { tooltipField: 'texto' }),
  column.text('efeito', 'Vira', { tooltipField: 'efeito' }),
];

function RulesDialog({ accountId, onClose }: { accountId: number; onClose: () => void }): ReactNode {
  const query = useApi(reconciliationContract.rules, { conta_financeira_id: accountId });
  const removal = useCommand(reconciliationContract.removeRule);
  const remove = useRowAction<Rule>({
    label: 'Excluir',
    Icon: IconTrash,
    run: ({ regra_id, texto }) =>
      removal.run(
        { regra_id },
        {
          title: 'Excluir a regra?',
          message: `O que “${texto}” já conciliou fica como está.`,
          yes: 'Excluir',
          dangerous: true,
        },
      ),
  });
  const columns = useMemo(() => [...COLUMNS, remove], [remove]);
  return (
    <Dialog title="Regras desta conta" size={820} onClose={onClose}>
      <DataGrid
        label="Regras"
        columns={columns}
        rows={query.data?.lista}
        rowId={({ regra_id }) => regra_id}
        source={query}
        emptyHint="Ao lançar uma linha do extrato, marque “Fazer o mesmo com os parecidos”."
      />
      <DialogFooter onClose={onClose} focused />
    </Dialog>
  );
}

interface AccountMenuProps {
  accountId: number;
  last: OutputOf<typeof reconciliationContract.summary>['ultimo'] | undefined;
}

/** What is seldom done to an account's statements. */
export function AccountMenu({ accountId: conta_financeira_id, last }: AccountMenuProps): ReactNode {
  const [showsRules, setShowsRules] = useState(false);
  const [retry, removal] = [useCommand(reconciliationContract.retry), useCommand(statementsContract.removeLast)];
  const remove = ({ extrato_id, primeiro_dia, ultimo_dia, linhas }: NonNullable<typeof last>): void =>
    removal.run(
      { conta_financeira_id, extrato_id },
      {
        title: 'Excluir o último extrato importado?',
        message: `Vai de ${formatDate(primeiro_dia)} a ${formatDate(ultimo_dia)}, e trouxe ${pluralise(linhas, 'lançamento')}. As conciliações dele são desfeitas.`,
        yes: 'Excluir',
        dangerous: true,
      },
    );
  return (
    <>
      <Menu withInitialFocusPlaceholder={false}>
        <Menu.Target>
          <Button variant="default" loading={retry.busy || removal.busy} rightSection={<IconChevronDown size={14} />}>
            Mais
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item onClick={() => retry.run({ conta_financeira_id })}>
            Tentar conciliar os pendentes de novo
          </Menu.Item>
          <Menu.Item onClick={() => setShowsRules(true)}>Regras desta conta</Menu.Item>
          {last && <Menu.Item onClick={() => remove(last)}>Excluir o último extrato</Menu.Item>}
        </Menu.Dropdown>
      </Menu>
      {showsRules && <RulesDialog accountId={conta_financeira_id} onClose={() => setShowsRules(false)} />}
    </>
  );
}
