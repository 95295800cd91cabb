import { type FieldErrors, fieldErrors, messageOf, type OutputOf } from '@webgestor/contract';
import { checkAbcClasses } from '@webgestor/core';
import { FormModal, useForm, useServices, WithRecord } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { failingAs } from '../assistant/tool-props.ts';
import { curveOf, type OrderSettings, orderSettings, settingsContract, settingsFrom } from './settings.contract.ts';
import { AnalysisSettings, ColumnSettings, CurveSettings, SmartPedSettings } from './SettingsTabs.tsx';
import { SupplierSettings } from './SupplierSettings.tsx';

type Stored = OutputOf<typeof settingsContract.read>;

function settingErrors(values: OrderSettings): FieldErrors {
  const errors = fieldErrors(orderSettings, values);
  try {
    if (Object.keys(errors).length === 0) checkAbcClasses(curveOf(values));
    return errors;
  } catch (error) {
    return { CURVA_TIPO: messageOf(error) };
  }
}

function SettingsForm({ stored, onClosed }: { stored: Stored; onClosed: () => void }): ReactNode {
  const { api } = useServices();
  const form = useForm(settingsFrom(stored.lista), {
    confirm: false,
    validate: settingErrors,
    save: (values) =>
      api(
        settingsContract.save,
        Object.fromEntries(Object.entries(values).map(([nome, parametro], index) => [index, { nome, parametro }])),
      ).catch(failingAs('Erro ao gravar o registro!')),
    onClosed,
  });
  const startingWith = (prefix: string): string[] => Object.keys(form.values).filter((name) => name.startsWith(prefix));
  return (
    <FormModal
      title="Configurar"
      size={820}
      tabHeight={500}
      form={form}
      tabs={[
        { label: 'Análise', content: <AnalysisSettings form={form} /> },
        { label: 'Curva ABC', fields: startingWith('CURVA_'), content: <CurveSettings form={form} /> },
        { label: 'Colunas', content: <ColumnSettings form={form} /> },
        { label: 'Fornecedores', content: <SupplierSettings usualLeadTime={form.values.ANALISE_PRAZO_ENTREGA} /> },
        {
          label: 'SmartPed',
          fields: startingWith('SMARTPED_'),
          content: <SmartPedSettings form={form} urls={stored.enderecos_smartped} hasToken={stored.tem_token} />,
        },
      ]}
    />
  );
}

export function SettingsDialog({ onClosed }: { onClosed: () => void }): ReactNode {
  return (
    <WithRecord endpoint={settingsContract.read} input={{}} onClose={onClosed}>
      {(stored) => stored && <SettingsForm stored={stored} onClosed={onClosed} />}
    </WithRecord>
  );
}
