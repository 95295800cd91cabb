import { Alert, Button, Group, SimpleGrid, TagsInput } from '@mantine/core';
import {
  FieldRow,
  type FieldSource,
  FigureField,
  FlagField,
  optionsOf,
  PasswordField,
  SelectField,
  useCommand,
  useServices,
} from '@webgestor/ui';
import type { ReactNode } from 'react';
import { quotationsContract } from '../quotations/quotations.contract.ts';
import { COLUMN_SETTINGS, INVALID_CFOP, LEVEL_SETTINGS, type OrderSettings } from './settings.contract.ts';

interface TabProps {
  form: FieldSource<OrderSettings>;
}

type FlagName = {
  [Name in keyof OrderSettings]: OrderSettings[Name] extends 'S' | 'N' ? Name : never;
}[keyof OrderSettings];

function Flag({ form, name, ...input }: TabProps & { name: FlagName; label: string; description?: string }): ReactNode {
  return (
    <FlagField
      {...input}
      value={form.values[name] === 'S'}
      onChange={(on) => form.change({ [name]: on ? 'S' : 'N' })}
    />
  );
}

function CfopList({ form }: TabProps): ReactNode {
  const { dialogs } = useServices();
  const { value, onChange, error } = form.field('ANALISE_NFE_LISTA_CFOP');
  const change = (cfops: string[]): void =>
    cfops.every((cfop) => /^[56]\d{3}$/.test(cfop))
      ? onChange(cfops.join())
      : void dialogs.tell('Atenção', INVALID_CFOP);
  return (
    <TagsInput
      aria-label="CFOPs de saída"
      placeholder="CFOP e Enter"
      ml={30}
      disabled={form.values.ANALISE_VERIFICAR_NFE === 'N'}
      value={value ? value.split(',') : []}
      error={error}
      onChange={change}
    />
  );
}

export function AnalysisSettings({ form }: TabProps): ReactNode {
  const { field, values } = form;
  const isPlain = values.ANALISE_METODO === 'M';
  return (
    <>
      <FieldRow>
        <SelectField
          label="Método de sugestão"
          w={320}
          options={optionsOf({ E: 'Estatístico, com margem de segurança', M: 'Média diária × dias a suprir' })}
          {...field('ANALISE_METODO')}
        />
        <FigureField kind="whole" label="Comprar até (dias de venda)" {...field('ANALISE_LIMITE_DIAS')} />
        <FigureField
          kind="whole"
          label="Prazo de entrega usual (dias)"
          disabled={isPlain}
          {...field('ANALISE_PRAZO_ENTREGA')}
        />
      </FieldRow>
      <FieldRow>
        {optionsOf(LEVEL_SETTINGS).map(({ value: place }) => (
          <FigureField
            key={place}
            kind="whole"
            label={`Chance de não faltar, curva ${values[`CURVA_${place}_NOME`]} (%)`}
            disabled={isPlain || (place !== 'A' && values.ANALISE_CURVA_ABC === 'N')}
            {...field(LEVEL_SETTINGS[place])}
          />
        ))}
      </FieldRow>
      <Flag form={form} name="ANALISE_PESAR_MARGEM" label="Ajustar essa chance pela margem de cada produto" />
      <Flag form={form} name="ANALISE_ULTIMO_FORNECEDOR" label="Buscar o último fornecedor de cada produto" />
      <Flag form={form} name="ANALISE_PRODUTOS_EQUIVALENTES" label="Descontar o saldo dos produtos relacionados" />
      <Flag form={form} name="ANALISE_MULTIPLICA_EST_MINIMO" label="Somar o estoque mínimo à meta" />
      <Flag form={form} name="ANALISE_INIBIR_VENDAS_CONVENIO" label="Deixar de fora as vendas de convênio" />
      <Flag form={form} name="ANALISE_MULTIPLOS_PEDIDOS" label="Permitir várias sessões abertas" />
      <Flag form={form} name="ANALISE_VERIFICAR_NFE" label="Contar como venda as NF-e de saída com estes CFOPs" />
      <CfopList form={form} />
      <FieldRow>
        <FigureField
          kind="whole"
          label="Dias em que um pedido fica aberto"
          w={250}
          {...field('PEDIDO_VALIDADE_DIAS')}
        />
        <FigureField
          kind="whole"
          label="Dias em que vale o link de cotação"
          w={250}
          {...field('COTACAO_VALIDADE_DIAS')}
        />
      </FieldRow>
    </>
  );
}

const PLACES = { A: 'Primeira', B: 'Segunda', C: 'Terceira' };

export function CurveSettings({ form }: TabProps): ReactNode {
  const { field } = form;
  return (
    <>
      <Flag form={form} name="ANALISE_CURVA_ABC" label="Calcular a curva ABC na análise" />
      <SelectField
        label="Tipo de curva"
        w={372}
        options={optionsOf({ R: 'Representatividade de venda', L: 'Unidades vendidas' })}
        {...field('CURVA_TIPO')}
      />
      {optionsOf(PLACES).map(({ value: place, label }) => (
        <FieldRow key={place}>
          <SelectField
            label={`${label} curva`}
            w={180}
            options={optionsOf({ A: 'A', B: 'B', C: 'C' })}
            {...field(`CURVA_${place}_NOME`)}
          />
          <FigureField kind="whole" label={`% da ${label.toLowerCase()}`} w={180} {...field(`CURVA_${place}_VALOR`)} />
        </FieldRow>
      ))}
    </>
  );
}

export function ColumnSettings({ form }: TabProps): ReactNode {
  return (
    <SimpleGrid cols={{ base: 1, sm: 3 }} verticalSpacing="sm">
      {optionsOf(COLUMN_SETTINGS).map(({ value, label }) => (
        <Flag key={value} form={form} name={value} label={label} />
      ))}
    </SimpleGrid>
  );
}

export function SmartPedSettings({
  form: { field, values },
  urls,
  hasToken,
}: TabProps & { urls: string[]; hasToken: boolean }): ReactNode {
  const { run, busy } = useCommand(quotationsContract.testSmartPed);
  return (
    <>
      {urls.length === 0 && (
        <Alert color="yellow">
          Para usar o SmartPed, inicie o servidor com o endereço dele em WEBGESTOR_SMARTPED_URLS.
        </Alert>
      )}
      <SelectField
        label="Endereço"
        options={urls.map((url) => ({ value: url, label: url }))}
        {...field('SMARTPED_URL')}
        value={values.SMARTPED_URL || urls[0]}
      />
      <PasswordField
        label="Token"
        autoComplete="new-password"
        placeholder={hasToken ? 'Gravado. Digite outro para trocá-lo.' : undefined}
        {...field('SMARTPED_TOKEN')}
      />
      <Group>
        <Button variant="default" disabled={!hasToken || urls.length === 0} loading={busy} onClick={() => run({})}>
          Testar o token gravado
        </Button>
      </Group>
    </>
  );
}
