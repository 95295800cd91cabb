import { Alert, Button, SimpleGrid, Stack } from '@mantine/core';
import { fieldErrors, type OutputOf, pluralise } from '@webgestor/contract';
import { useCurrentStore } from '@webgestor/stores/web';
import {
  Failure,
  LeaveGuard,
  LongTextField,
  Page,
  Panel,
  SelectField,
  submitting,
  useApi,
  useForm,
  useLongWork,
  useRights,
  useServices,
} from '@webgestor/ui';
import { type ReactNode, useMemo } from 'react';
import { applyingRules } from './apply-rules.ts';
import {
  MAY_SET_RULES,
  receiptRulesContract,
  receiptRulesScreen,
  rulesForm,
  type StoreRules,
} from './receipt-rules.contract.ts';
import { ReceiptPreview } from './ReceiptPreview.tsx';

type Stored = OutputOf<typeof receiptRulesContract.read>;
type Typed = Record<keyof StoreRules, string>;

const FIELDS: [keyof StoreRules, string][] = [
  ['vendedor', 'O que vem antes do vendedor'],
  ['farmacia_popular', 'O que indica Farmácia Popular'],
  ['pbm', 'Nomes de PBM'],
  ['ignorar', 'O que ignorar, como propaganda'],
];

const NO_CHOICES: Record<string, number> = {};

const phrasesOf = (typed: string): string[] => typed.split(/[,;\n]/).flatMap((phrase) => phrase.trim() || []);

function toRules({ vendedor, farmacia_popular, pbm, ignorar }: Typed): StoreRules {
  return {
    vendedor: phrasesOf(vendedor),
    farmacia_popular: phrasesOf(farmacia_popular),
    pbm: phrasesOf(pbm),
    ignorar: phrasesOf(ignorar),
  };
}

function toTyped({ vendedor, farmacia_popular, pbm, ignorar }: StoreRules): Typed {
  return {
    vendedor: vendedor.join(', '),
    farmacia_popular: farmacia_popular.join(', '),
    pbm: pbm.join(', '),
    ignorar: ignorar.join(', '),
  };
}

function Rules({ store, stored }: { store: { filial_id: number; fantasia: string }; stored: Stored }): ReactNode {
  const { api } = useServices();
  const { filial_id } = store;
  const { regras, opcoes, cupons, guardados, sem_xml } = stored;
  const readOnly = !useRights().can(MAY_SET_RULES);
  const work = useLongWork();
  const form = useForm(
    { ...toTyped(regras), chosen: NO_CHOICES, versao: regras.versao },
    {
      confirm: false,
      validate: (values) =>
        Object.fromEntries(
          Object.entries(fieldErrors(rulesForm, { ...toRules(values), filial_id })).map(([name, error]) => [
            name.split('.')[0]!,
            error,
          ]),
        ),
      async save(values) {
        const vendedores = Object.entries(values.chosen).map(([texto, vendedor_id]) => ({ texto, vendedor_id }));
        const { msg, versao } = await api(receiptRulesContract.save, {
          ...toRules(values),
          filial_id,
          vendedores,
          versao: values.versao,
        });
        return { msg, values: { ...values, versao } };
      },
    },
  );
  const { values } = form;
  const rules = useMemo(() => toRules(values), [values]);
  const options = opcoes.map(({ vendedor_id, vendedor }) => ({ value: vendedor_id, label: vendedor }));

  const actions = !readOnly && (
    <>
      <Button
        variant="default"
        disabled={guardados === 0 || form.unsaved || work.busy}
        title={form.unsaved ? 'Salve as regras antes de aplicá-las' : undefined}
        onClick={() => work.start(applyingRules(api, store, guardados))}
      >
        Aplicar às vendas já recebidas
      </Button>
      <Button type="submit" form="regras" loading={form.busy}>
        Salvar
      </Button>
    </>
  );
  return (
    <Page
      title={receiptRulesScreen.title}
      subtitle={`Como achar vendedor, Farmácia Popular e PBM no texto dos cupons de ${store.fantasia}`}
      actions={actions}
    >
      <LeaveGuard unsaved={form.unsaved || work.busy} />
      {work.progress}
      {sem_xml > 0 && (
        <Alert color="gray" py={8} role="note">
          {pluralise(sem_xml, 'venda foi importada', 'vendas foram importadas')} sem guardar o XML. Envie esses cupons
          de novo para que sejam lidos.
        </Alert>
      )}
      <form id="regras" {...submitting(form.submit)}>
        <Stack gap="sm">
          <Panel title="Textos, separados por vírgula">
            <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="sm" verticalSpacing="xs">
              {FIELDS.map(([name, label]) => (
                <LongTextField
                  key={name}
                  label={label}
                  minRows={2}
                  maxLength={1000}
                  readOnly={readOnly}
                  {...form.field(name)}
                />
              ))}
            </SimpleGrid>
          </Panel>
          {regras.vendedores.length > 0 && (
            <Panel title="Quem é cada vendedor dos cupons">
              <SimpleGrid cols={{ base: 1, sm: 2, md: 4 }} spacing="sm" verticalSpacing="xs">
                {regras.vendedores.map(({ texto, vendedor_id }) => (
                  <SelectField
                    key={texto}
                    label={texto}
                    readOnly={readOnly}
                    options={options}
                    value={values.chosen[texto] ?? vendedor_id}
                    onChange={(id: number) => form.change({ chosen: { ...values.chosen, [texto]: id } })}
                  />
                ))}
              </SimpleGrid>
            </Panel>
          )}
        </Stack>
      </form>
      <ReceiptPreview receipts={cupons} rules={rules} />
    </Page>
  );
}

function StoreRulesPage({ store }: { store: { filial_id: number; fantasia: string } }): ReactNode {
  const { data, error, refetch } = useApi(receiptRulesContract.read, { filial_id: store.filial_id });
  if (data) return <Rules store={store} stored={data} />;
  return <Page title={receiptRulesScreen.title}>{error && <Failure error={error} retry={refetch} />}</Page>;
}

export function ReceiptRulesScreen(): ReactNode {
  const { store } = useCurrentStore();
  return store && <StoreRulesPage key={store.filial_id} store={store} />;
}
