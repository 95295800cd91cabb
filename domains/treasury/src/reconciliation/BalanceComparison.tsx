import { Anchor, Paper, SimpleGrid, Text } from '@mantine/core';
import { decimal, formatDate, formatMoney } from '@webgestor/core';
import { Fact, linkTo } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { moneyAccountsScreen } from '../accounts/accounts.contract.ts';
import type { Comparison } from './reconciliation.contract.ts';

/** Our balance, the three things that may lie between it and the bank's, and the bank's. */
export function BalanceComparison({ comparison, accountId }: { comparison: Comparison; accountId: number }): ReactNode {
  const { dia, banco, nosso, pendentes, sem_extrato, inexplicado } = comparison;
  const isUnexplained = inexplicado !== null && !decimal(inexplicado).isZero();
  const onlyOurs = formatMoney(decimal(sem_extrato.valor).negated());
  return (
    <Paper withBorder px="md" py="xs" role="group" aria-label="Saldos">
      <SimpleGrid cols={{ base: 2, sm: 5 }} spacing="xs">
        <Fact label={`Nosso saldo em ${formatDate(dia)}`}>
          <b>{formatMoney(nosso)}</b>
        </Fact>
        <Fact label={`Só no banco, a conciliar (${pendentes.quantidade})`}>{formatMoney(pendentes.valor)}</Fact>
        <Fact label={`Só nos nossos registros (${sem_extrato.quantidade})`}>
          {sem_extrato.quantidade === 0 ? (
            onlyOurs
          ) : (
            <Anchor
              component={Link}
              inherit
              underline="always"
              to={`${linkTo(moneyAccountsScreen)}?conta=${accountId}&soltos=S&ate=${dia}`}
            >
              {onlyOurs}
            </Anchor>
          )}
        </Fact>
        <Fact label="Sem explicação">
          {inexplicado && <span className={isUnexplained ? 'bad' : undefined}>{formatMoney(inexplicado)}</span>}
        </Fact>
        <Fact label="Saldo no banco">{banco ? <b>{formatMoney(banco)}</b> : 'O extrato não informa'}</Fact>
      </SimpleGrid>
      {isUnexplained && (
        <Text size="xs" mt={4} className="bad">
          O saldo inicial mais os lançamentos importados não chega ao saldo do banco. Falta o extrato de algum período,
          ou o saldo inicial da conta está errado.
        </Text>
      )}
    </Paper>
  );
}
