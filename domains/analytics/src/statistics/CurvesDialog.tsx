import { asRefusal, type FieldErrors, fieldErrors, messageOf } from '@webgestor/contract';
import { checkAbcClasses } from '@webgestor/core';
import { FieldRow, FigureField, FormModal, SelectField, useForm, useServices, WithRecord } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { classesOf, CURVE_PLACES, type CurveConfig } from './statistic-shape.contract.ts';
import { curvesContract } from './statistics.contract.ts';

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => ({ value: letter, label: letter }));

interface CurvesProps {
  onSaved: () => void;
  onClosed: () => void;
}

function curveErrors(config: CurveConfig): FieldErrors {
  const errors = fieldErrors(curvesContract.save.input, config);
  try {
    if (Object.keys(errors).length === 0) checkAbcClasses(classesOf(config));
    return errors;
  } catch (error) {
    return { [asRefusal(error)?.code === 'repeated-class' ? 'op3NomeSelect' : 'op3Porcentagem']: messageOf(error) };
  }
}

function CurvesForm({ saved, onSaved, onClosed }: CurvesProps & { saved: CurveConfig }): ReactNode {
  const { api } = useServices();
  const form = useForm(saved, {
    confirm: false,
    validate: curveErrors,
    async save(values) {
      const { msg } = await api(curvesContract.save, values);
      onSaved();
      return { msg };
    },
    onClosed,
  });
  return (
    <FormModal title="Personalizar as curvas" form={form}>
      {CURVE_PLACES.map((place) => (
        <FieldRow key={place}>
          <SelectField label={`Nome da curva ${place}`} options={LETTERS} {...form.field(`op${place}NomeSelect`)} />
          <FigureField
            kind="percent"
            label={`Porcentagem da curva ${place}`}
            {...form.field(`op${place}Porcentagem`)}
          />
        </FieldRow>
      ))}
    </FormModal>
  );
}

export function CurvesDialog(props: CurvesProps): ReactNode {
  return (
    <WithRecord endpoint={curvesContract.read} input={{}} onClose={props.onClosed}>
      {(answer) => {
        const curves = answer!.lista[0]!;
        const saved = {
          op1NomeSelect: curves.classe1,
          op1Porcentagem: curves.valor1,
          op2NomeSelect: curves.classe2,
          op2Porcentagem: curves.valor2,
          op3NomeSelect: curves.classe3,
          op3Porcentagem: curves.valor3,
        };
        return <CurvesForm {...props} saved={saved} />;
      }}
    </WithRecord>
  );
}
