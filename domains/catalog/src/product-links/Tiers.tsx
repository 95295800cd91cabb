import { Divider } from '@mantine/core';
import { pricePerUnit } from '@webgestor/core';
import {
  type Column,
  column,
  fieldSource,
  FigureField,
  useApi,
  useCommand,
  useServices,
  WholeField,
} from '@webgestor/ui';
import { type ReactNode, useState } from 'react';
import type { ShownDetails } from '../product-form/product-form.contract.ts';
import { LinkedRows } from './LinkedRows.tsx';
import { type Tier, tiersContract } from './product-links.contract.ts';
import { NO_PERIOD, tierErrors } from './tier-rules.ts';

const COLUMNS: Column<Tier>[] = [
  column.quantity('quantidade', 'Quantidade', { flex: 1 }),
  column.money('valor_pacote', 'Valor do pacote', { flex: 1 }),
  column.money('valor_pacote', 'Valor da unidade', {
    colId: 'unit',
    flex: 1,
    valueGetter: ({ data }) => data && pricePerUnit(data.valor_pacote, String(data.quantidade)).toFixed(2),
  }),
];

const BLANK = { quantidade: 0, valor_pacote: '' };

interface TiersProps {
  productId: number;
  store: ShownDetails;
  /** The form has a period for this store's promotion that is not stored yet, and so goes with the discount. */
  unsaved: boolean;
  mayEdit: boolean;
}

export function Tiers({ productId: produto_id, store, unsaved, mayEdit }: TiersProps): ReactNode {
  const { dialogs } = useServices();
  const { filial_id, fantasia } = store;
  const query = useApi(tiersContract.list, { produto_id, filial_id });
  const [tier, setTier] = useState(BLANK);
  const fields = fieldSource(tier, {}, (changed) => setTier({ ...tier, ...changed }));
  const adding = useCommand(tiersContract.add, {
    failure: 'Erro ao adicionar registro!',
    onDone: () => setTier(BLANK),
  });
  const removing = useCommand(tiersContract.remove, { failure: 'Erro na Exclusão do Registro' });

  function add(): void {
    const period = {
      promocao_permanente: !!store.promocao_permanente,
      inicio_promocao: store.inicio_promocao || null,
      termino_promocao: store.termino_promocao || null,
    };
    const hasPeriod = period.promocao_permanente || period.inicio_promocao;
    const [problem = !hasPeriod && NO_PERIOD] = Object.values(tierErrors(tier));
    if (problem) void dialogs.tell('Atenção', problem);
    else adding.run({ produto_id, filial_id, ...tier, promocao: unsaved ? period : undefined });
  }

  return (
    <>
      <Divider
        label={`Desconto escalonado, no período da promoção de ${fantasia}`}
        labelPosition="left"
        styles={{ label: { whiteSpace: 'normal' } }}
      />
      <LinkedRows
        label="Desconto escalonado"
        columns={COLUMNS}
        rows={query.data?.lista}
        rowId={({ desconto_escalonado_id }) => desconto_escalonado_id}
        source={query}
        emptyHint="Este produto não tem desconto por quantidade."
        editing={
          mayEdit && {
            fields: (
              <>
                <WholeField label="Quantidade" w={120} max={9999} {...fields.field('quantidade')} />
                <FigureField kind="money" label="Valor do pacote" w={150} {...fields.field('valor_pacote')} />
              </>
            ),
            busy: adding.busy,
            onAdd: add,
            onClear: (tier.quantidade > 0 || tier.valor_pacote !== '') && (() => setTier(BLANK)),
            onRemove: (row) => removing.run({ ...row, filial_id }),
          }
        }
      />
    </>
  );
}
