import { Group, Stack, Text } from '@mantine/core';
import { decimal, formatMoney, formatQuantity, sum } from '@webgestor/core';
import { Failure, Panel, useApi } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { useSeesCosts } from './cost-column.ts';
import { type ListedProduct, productsContract } from './products.contract.ts';

function Balance({ quantity }: { quantity: string }): ReactNode {
  const sign = decimal(quantity).comparedTo(0);
  return (
    <Text size="sm" fw={600} className={`figure ${sign > 0 ? 'good' : ''} ${sign < 0 ? 'bad' : ''}`}>
      {formatQuantity(quantity)}
    </Text>
  );
}

export function StockPanel({ product }: { product: ListedProduct | undefined }): ReactNode {
  const seesCosts = useSeesCosts();
  const { data, error, refetch, isPlaceholderData } = useApi(
    productsContract.stock,
    product ? { produto_id: product.produto_id } : null,
  );
  return (
    <Panel title="Estoque Lojas" w={{ base: '100%', lg: 232 }} flex="none">
      {!product && (
        <Text size="sm" c="dimmed">
          Selecione um produto para ver o saldo em cada loja.
        </Text>
      )}
      {product && error && <Failure error={error} retry={refetch} />}
      {product && data && !error && (
        <Stack gap="xs" aria-busy={isPlaceholderData}>
          <div>
            <Text size="sm">{product.produto}</Text>
            <Text size="xs" c="dimmed">
              {[product.apresentacao, product.cod_barras].filter(Boolean).join(' · ')}
            </Text>
          </div>
          {data.retorno.map(({ filial_id, fantasia, prod_saldo, prod_cmv }) => (
            <Group
              key={filial_id}
              justify="space-between"
              wrap="nowrap"
              className="ruled"
              role="group"
              aria-label={fantasia}
            >
              <div>
                <Text size="sm">{fantasia}</Text>
                {seesCosts && (
                  <Text size="xs" c="dimmed">
                    Custo médio {prod_cmv ? formatMoney(prod_cmv) : '–'}
                  </Text>
                )}
              </div>
              <Balance quantity={prod_saldo} />
            </Group>
          ))}
          <Group justify="space-between" className="ruled">
            <Text size="sm" fw={600}>
              Total
            </Text>
            <Balance quantity={sum(data.retorno.map(({ prod_saldo }) => prod_saldo)).toString()} />
          </Group>
        </Stack>
      )}
    </Panel>
  );
}
