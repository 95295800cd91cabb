import { Button, Divider, Group, SimpleGrid, Text } from '@mantine/core';
import { type OutputOf, pluck } from '@webgestor/contract';
import { formatMoney, formatMonth, sum, type YearMonth } from '@webgestor/core';
import {
  type FieldSource,
  FigureField,
  FormModal,
  LeaveGuard,
  useForm,
  useServices,
  whenFinished,
  WithRecord,
} from '@webgestor/ui';
import { type ReactNode, useState } from 'react';
import {
  type GoalFields,
  sellerField,
  sharedEqually,
  TIER_FIELDS,
  tierErrors,
  toFields,
  toPlan,
} from './goal-fields.ts';
import { type GoalPlan, goalsContract } from './goals.contract.ts';

type Stored = OutputOf<typeof goalsContract.read>;

interface GoalsFormProps {
  store: { filial_id: number; fantasia: string };
  mes: YearMonth;
  readOnly: boolean;
  onClosed: () => void;
}

const REPLACE = {
  title: 'Substituir o que está preenchido?',
  message: 'As metas e as faixas dão lugar às copiadas.',
  yes: 'Substituir',
};

function SellerFields({ form, team }: { form: FieldSource<GoalFields>; team: Stored['equipe'] }): ReactNode {
  const { valor, vendedores } = toPlan(form.values, team);
  if (team.length === 0)
    return (
      <Text size="sm" c="dimmed">
        Esta loja não tem vendedores ativos. Cadastre-os em Vendedores para dar uma meta a cada um.
      </Text>
    );
  return (
    <>
      <SimpleGrid cols={{ base: 1, xs: 2, sm: 3 }} spacing="xs">
        {team.map((seller) => (
          <FigureField
            key={seller.vendedor_id}
            kind="money"
            label={seller.vendedor}
            {...form.field(sellerField(seller))}
          />
        ))}
      </SimpleGrid>
      <Group justify="space-between" gap="xs">
        <Text size="sm" c="dimmed">
          Soma dos vendedores: {formatMoney(sum(pluck(vendedores, 'valor')))}
        </Text>
        <Button
          variant="subtle"
          size="compact-sm"
          disabled={!valor}
          onClick={whenFinished(() => form.change(sharedEqually(valor!, team)))}
        >
          Dividir a meta da loja por igual
        </Button>
      </Group>
    </>
  );
}

/** It shows one blank tier after the last that was typed. */
function TierFields({ form }: { form: FieldSource<GoalFields> }): ReactNode {
  const typed = TIER_FIELDS.findLastIndex((names) => form.values[names.a_partir_de] || form.values[names.percentual]);
  // A row that is emptied stays, since the cursor may be in the next.
  const [shown, setShown] = useState(0);
  if (typed + 2 > shown) setShown(typed + 2);
  return TIER_FIELDS.slice(0, shown).map(({ a_partir_de, percentual }, index) => (
    <SimpleGrid key={a_partir_de} cols={{ base: 2, sm: 3 }} spacing="xs">
      <FigureField kind="percent" label={`Faixa ${index + 1}: % da meta`} {...form.field(a_partir_de)} />
      <FigureField kind="percent" label={`Prêmio ${index + 1} (%)`} {...form.field(percentual)} />
    </SimpleGrid>
  ));
}

function PlanForm({ store, mes, readOnly, onClosed, stored }: GoalsFormProps & { stored: Stored }): ReactNode {
  const { api, dialogs } = useServices();
  const { plano, versao, anterior, equipe, vendido } = stored;
  const form = useForm(toFields(plano, equipe), {
    validate: tierErrors,
    save: (values: GoalFields & { avisos_aceitos?: string[] }) =>
      api(goalsContract.save, {
        filial_id: store.filial_id,
        mes,
        versao,
        ...toPlan(values, equipe),
        avisos_aceitos: values.avisos_aceitos,
      }),
    onClosed,
  });
  async function copyFrom(earlier: GoalPlan): Promise<void> {
    const isBlank = !Object.values(form.values).some(Boolean);
    if (isBlank || (await dialogs.ask(REPLACE))) form.change(toFields(earlier, equipe));
  }
  const copy = anterior && !readOnly && (
    <Button variant="subtle" onClick={() => void copyFrom(anterior)}>
      Copiar de {formatMonth(anterior.mes)}
    </Button>
  );
  return (
    <FormModal
      title={`Metas de ${store.fantasia} em ${formatMonth(mes)}`}
      size={720}
      {...{ form, readOnly }}
      aside={copy}
    >
      <LeaveGuard unsaved={form.unsaved} />
      <Group align="flex-start" gap="sm">
        <FigureField kind="money" label="Meta da loja" w={220} data-autofocus {...form.field('valor')} />
        <Text size="sm" c="dimmed" mt={{ sm: 30 }}>
          {vendido.map((past) => `${formatMoney(past.valor)} em ${formatMonth(past.mes)}`).join(', e ')}
        </Text>
      </Group>
      <Divider label="Vendedores" labelPosition="left" />
      <SellerFields form={form} team={equipe} />
      {equipe.length > 0 && (
        <>
          <Divider label="Faixas de comissão (opcional)" labelPosition="left" />
          <Text size="sm" c="dimmed">
            Quem alcança uma faixa da própria meta ganha o prêmio dela sobre tudo o que vendeu, além da comissão dos
            produtos. Vale só a maior faixa alcançada.
          </Text>
          <TierFields form={form} />
        </>
      )}
    </FormModal>
  );
}

export function GoalsForm(props: GoalsFormProps): ReactNode {
  return (
    <WithRecord
      endpoint={goalsContract.read}
      input={{ filial_id: props.store.filial_id, mes: props.mes }}
      onClose={props.onClosed}
    >
      {(stored) => stored && <PlanForm {...props} stored={stored} />}
    </WithRecord>
  );
}
