import { FieldRow, type FieldSource, FlagField, MaskedField, optionsOf, SelectField } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { Substances } from '../product-links/Substances.tsx';
import { SNGPC_UNITS } from '../product-states/product-state.ts';
import { ControlledListField } from '../tables/ControlledListField.tsx';
import type { ProductValues } from './product-values.ts';

const EXEMPT = 'ISENTO';
const CONTROLS = { C: 'Psicotrópico', A: 'Antimicrobiano' };

export function TechnicalTab({ form }: { form: FieldSource<ProductValues> }): ReactNode {
  const { controle, registro_ms, produto_id } = form.values;
  const isExempt = registro_ms === EXEMPT;
  return (
    <>
      <FieldRow>
        <SelectField
          clearable
          label="Tipo de controle"
          placeholder="Não controlado"
          options={optionsOf(CONTROLS)}
          value={controle || null}
          onChange={(control) =>
            form.change({
              controle: control ?? '',
              ...(control !== 'C' && { lista: null }),
              ...(!control && { sngpc_unidade: null }),
            })
          }
        />
        <ControlledListField
          label="Lista"
          w={110}
          required={controle === 'C'}
          disabled={controle !== 'C'}
          {...form.field('lista')}
        />
        <SelectField
          label="Unidade do SNGPC"
          required={!!controle}
          disabled={!controle}
          options={SNGPC_UNITS}
          {...form.field('sngpc_unidade')}
        />
        <MaskedField
          mask="registration"
          label="Registro MS"
          required={!!controle}
          disabled={isExempt}
          {...form.field('registro_ms')}
          {...(isExempt && { value: '', placeholder: EXEMPT })}
        />
        <FlagField label="Isento" value={isExempt} onChange={(on) => form.change({ registro_ms: on ? EXEMPT : '' })} />
      </FieldRow>
      <Substances productId={produto_id!} />
    </>
  );
}
