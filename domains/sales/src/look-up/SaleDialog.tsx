import { Alert, Badge, Box, Group, SimpleGrid, Stack, Text } from '@mantine/core';
import { IconFileCode } from '@tabler/icons-react';
import { formatInstant, formatTaxId } from '@webgestor/core';
import { useSeesClientData } from '@webgestor/customers/web';
import { DataGrid, Dialog, DialogFooter, DocumentButton, Fact, Panel, WithRecord } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { AmountLine } from '../amounts/Amounts.tsx';
import { type SaleDetail, salesContract } from './look-up.contract.ts';
import { LINE_COLUMNS } from './sale-columns.tsx';

const RECEIPT_STATUS = {
  A: { color: 'green', children: 'Autorizada' },
  T: { color: 'yellow', children: 'Contingência' },
  C: { color: 'red', children: 'Cancelada' },
};

type Facts = Record<string, ReactNode>;

function FactsPanel({
  title,
  aside,
  facts,
  last,
}: {
  title: string;
  aside?: ReactNode;
  facts: Facts;
  last?: Facts;
}): ReactNode {
  const shown = (some: Facts = {}): ReactNode =>
    Object.entries(some).map(([label, value]) => (
      <Fact key={label} label={label}>
        {value}
      </Fact>
    ));
  return (
    <Panel title={title} aside={aside} p="sm" flex="1 1 auto">
      <Stack gap={6}>
        <Group gap="2px 24px">{shown(facts)}</Group>
        {last && <Group gap="2px 24px">{shown(last)}</Group>}
      </Stack>
    </Panel>
  );
}

function Heading({ sale }: { sale: SaleDetail }): ReactNode {
  const isCancelled = sale.cancelado === 'Sim';
  return (
    <Alert color={isCancelled ? 'red' : 'green'} py={6} role="status">
      <Group justify="space-between" gap="xs">
        <Text size="sm" fw={700}>
          {isCancelled ? 'VENDA CANCELADA' : 'VENDA ATIVA'}
        </Text>
        <Text size="sm" className="tabular">
          {[
            sale.delivery && 'Delivery',
            sale.farmacia_popular && 'Farmácia Popular',
            sale.fantasia,
            formatTaxId(sale.cnpj),
          ]
            .filter(Boolean)
            .join(' · ')}
        </Text>
      </Group>
    </Alert>
  );
}

function Parties({ sale }: { sale: SaleDetail }): ReactNode {
  const [receipt] = sale.nfce;
  return (
    <Group gap="xs" align="stretch">
      <FactsPanel
        title="Dados da Venda"
        facts={{
          'Pré-Venda': String(sale.venda_nota_id),
          Cupom: sale.cupom,
          Data: formatInstant(sale.venda_data_hora, sale.fuso),
        }}
        last={{ Caixa: sale.caixa_id, Vendedor: sale.vendedor }}
      />
      <FactsPanel
        title="Cliente"
        facts={{ 'Cliente ID': sale.cliente_id, Cliente: sale.cliente_cupom }}
        last={{ CPF: sale.cpf_cupom && formatTaxId(sale.cpf_cupom), ...(sale.convenio && { Convênio: sale.convenio }) }}
      />
      <FactsPanel
        title="NFC-e"
        aside={receipt && <Badge {...RECEIPT_STATUS[receipt.status]} />}
        facts={{
          'Nº Nota': receipt?.nf_id,
          Série: receipt?.serie_id,
          'Data envio': receipt?.data_nfce_envio && formatInstant(receipt.data_nfce_envio, sale.fuso),
        }}
        last={{
          Chave: receipt && (
            <Box fz="xs" lh="20px" style={{ overflowWrap: 'anywhere' }}>
              {receipt.chave}
            </Box>
          ),
        }}
      />
    </Group>
  );
}

function Money({ sale }: { sale: SaleDetail }): ReactNode {
  const { pbm, assefaz } = sale;
  return (
    <Group gap="xs" align="stretch">
      <Panel title="Totais da venda" p="sm" flex="2 1 420px">
        <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xl" verticalSpacing={4}>
          <AmountLine label="Total Pré-Venda" amount={sale.total_tabela} />
          <AmountLine label="Frete" amount={sale.frete} />
          <AmountLine label="Desconto" amount={sale.desconto} />
          <AmountLine label="Devolução" amount={sale.valor_devolucao} />
          <AmountLine label="Subsídio" amount={sale.subsidio} />
          <AmountLine label="Total Líquido" amount={sale.total_liquido} look="subtotal" />
        </SimpleGrid>
      </Panel>
      <Panel title="Formas de Pagamento" p="sm" flex="1 1 220px">
        <Stack gap={4}>
          {sale.fpagtos.map(({ forma, tipo_pagamento, valor }) => (
            <AmountLine key={forma} label={tipo_pagamento} amount={valor} />
          ))}
          {sale.fpagtos.length === 0 && (
            <Text size="sm" c="dimmed">
              Nada foi pago pelo cliente.
            </Text>
          )}
        </Stack>
      </Panel>
      {pbm && <FactsPanel title="PBM" facts={{ Programa: pbm.programa }} last={{ Autorização: pbm.autorizacao }} />}
      {assefaz && (
        <FactsPanel
          title="Venda Assefaz"
          facts={{ Matrícula: assefaz.matricula }}
          last={{ Autorização: assefaz.autorizacao }}
        />
      )}
    </Group>
  );
}

const MOST_LINES_SHOWN = 8;

export function SaleDialog({ id, onClose }: { id: number; onClose: () => void }): ReactNode {
  const seesClientData = useSeesClientData();
  return (
    <WithRecord endpoint={salesContract.read} input={{ venda_id: id }} onClose={onClose}>
      {(answer) => {
        const sale = answer!.lista[0]!;
        return (
          <Dialog title="Venda" size={1080} onClose={onClose}>
            <Stack gap="xs">
              <Heading sale={sale} />
              <Parties sale={sale} />
              <DataGrid
                label="Itens"
                columns={LINE_COLUMNS}
                rows={sale.item}
                rowId={({ item_venda_id }) => item_venda_id}
                height={sale.item.length > MOST_LINES_SHOWN ? 300 : undefined}
              />
              <Money sale={sale} />
            </Stack>
            <DialogFooter onClose={onClose} focused>
              {sale.tem_xml && seesClientData && (
                <DocumentButton
                  Icon={IconFileCode}
                  failure="Erro na geração do arquivo!"
                  endpoint={salesContract.xmlFile}
                  input={{ venda_id: id }}
                >
                  XML
                </DocumentButton>
              )}
            </DialogFooter>
          </Dialog>
        );
      }}
    </WithRecord>
  );
}
