import { Alert, Anchor, Badge, Button, Checkbox, Group, Paper, Stack, Text } from '@mantine/core';
import { pluralise } from '@webgestor/contract';
import { decimal, formatDate, formatMoney, formatQuantity } from '@webgestor/core';
import { linkTo, useRights } from '@webgestor/ui';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import { launchScreen } from '../launch/launch.contract.ts';
import {
  type Finding,
  MAY_CHECK_GOODS,
  MAY_REVERSE_RECEIVING,
  type Outcome,
  type Receiving,
} from './receiving.contract.ts';
import type { ReceivingEvent } from './receiving.machine.ts';

const some = (quantity: string): boolean => decimal(quantity).gt(0);

function remarksOn(finding: Finding): { color: string; label: string; detail: string }[] {
  const { falta, avaria, sobra, cadastrado, vencendo, mais_caro, custo, preco_pedido } = finding;
  const units = (quantity: string): string => `${formatQuantity(quantity)} un.`;
  const unregistered = cadastrado ? '' : ' sem cadastro, que não entra no estoque';
  const prices = custo && preco_pedido ? `${formatMoney(custo)}; o pedido dizia ${formatMoney(preco_pedido)}` : '';
  return [
    some(falta) && { color: 'red', label: 'Falta', detail: units(falta) },
    some(avaria) && { color: 'red', label: 'Avaria', detail: units(avaria) },
    some(sobra) && { color: 'blue', label: 'Sobra', detail: units(sobra) + unregistered },
    ...vencendo.map(({ num_lote, validade, dias }) => ({
      color: dias < 0 ? 'red' : 'yellow',
      label: dias < 0 ? 'Vencido' : 'Validade curta',
      detail: `lote ${num_lote}, ${formatDate(validade)}`,
    })),
    mais_caro && { color: 'yellow', label: 'Mais caro', detail: prices || 'que no pedido' },
  ].filter((remark) => remark !== false);
}

function FindingCard({ finding }: { finding: Finding }): ReactNode {
  return (
    <Paper component="li" withBorder px="sm" py={8}>
      <Text size="sm" fw={500}>
        {finding.produto}
      </Text>
      <Text size="xs" c="dimmed">
        {formatQuantity(finding.recebido)} em ordem, de {formatQuantity(finding.esperado)} no documento
      </Text>
      {remarksOn(finding).map(({ color, label, detail }) => (
        <Group key={label + detail} gap={6} mt={4}>
          <Badge color={color}>{label}</Badge>
          <Text size="sm">{detail}</Text>
        </Group>
      ))}
    </Paper>
  );
}

function Consequence({ receiving, outcome }: { receiving: Receiving; outcome: Outcome }): ReactNode {
  const { produtos, entre_lojas, aguarda_nota, valor } = outcome;
  const mayLaunch = useRights().can(launchScreen.name);
  const isConcluded = receiving.situacao === 'concluida';
  const isShort = produtos.some(({ recebido, esperado }) => decimal(recebido).lt(esperado));
  const name = entre_lojas ? 'Perda no caminho' : 'Crédito com o fornecedor';
  const title = !isShort ? 'Não faltou nada' : valor === null ? name : `${name}: ${formatMoney(valor)}`;
  return (
    <Alert color={isShort ? 'yellow' : 'green'} role="status" py="xs" title={title}>
      {!isConcluded && 'Depois de concluir, só o que chegou em ordem fica no estoque. '}
      {isConcluded && !aguarda_nota && 'O estoque tem só o que chegou em ordem. '}
      {isConcluded && outcome.devolve_sobras && 'As sobras voltaram com o entregador. '}
      {aguarda_nota && 'A nota ainda não foi lançada: o estoque e o crédito vêm com o lançamento. '}
      {aguarda_nota && isConcluded && mayLaunch && (
        <Anchor component={Link} to={`${linkTo(launchScreen)}?chave=${receiving.chave}`} inherit underline="always">
          Lançar a nota
        </Anchor>
      )}
    </Alert>
  );
}

interface DifferencesProps {
  receiving: Receiving;
  outcome: Outcome;
  busy: boolean;
  /** Some were made after the count ended. */
  lacksReadings: boolean;
  send: (event: ReceivingEvent) => void;
}

export function Differences({ receiving, outcome, busy, lacksReadings, send }: DifferencesProps): ReactNode {
  const { can } = useRights();
  const [devolve_sobras, setHandsBack] = useState(false);
  const differing = outcome.produtos.filter((finding) => remarksOn(finding).length > 0);
  const agreeing = outcome.produtos.length - differing.length;
  const mayConclude = receiving.situacao === 'contada' && can(MAY_CHECK_GOODS);

  return (
    <>
      <Consequence receiving={receiving} outcome={outcome} />
      <Stack component="ul" aria-label="Diferenças" gap={6} m={0} p={0}>
        {differing.map((finding, index) => (
          <FindingCard key={index} finding={finding} />
        ))}
      </Stack>
      {agreeing > 0 && (
        <Text size="sm" c="dimmed">
          {pluralise(agreeing, 'produto')} sem diferença.
        </Text>
      )}
      {mayConclude && differing.some(({ sobra }) => some(sobra)) && (
        <Checkbox
          label="As sobras voltam com o entregador"
          checked={devolve_sobras}
          onChange={({ currentTarget }) => setHandsBack(currentTarget.checked)}
        />
      )}
      <Group justify="flex-end" gap="xs">
        {mayConclude && (
          <>
            <Button variant="default" disabled={busy} onClick={() => send({ type: 'STEP', step: { name: 'resume' } })}>
              Voltar a contar
            </Button>
            <Button
              loading={busy}
              disabled={lacksReadings}
              onClick={() => send({ type: 'STEP', step: { name: 'conclude', devolve_sobras } })}
            >
              Concluir
            </Button>
          </>
        )}
        {receiving.situacao === 'concluida' && can(MAY_REVERSE_RECEIVING) && (
          <Button
            variant="subtle"
            color="red"
            disabled={busy}
            onClick={() => send({ type: 'STEP', step: { name: 'reverse' } })}
          >
            Estornar
          </Button>
        )}
      </Group>
    </>
  );
}
