import { permissionFor } from '@webgestor/contract';
import { RecordModal, type RunningForm, useForm, useRights, useServices, WithRecord } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { PriceHistoryTab } from '../product-history/PriceHistoryTab.tsx';
import { PurchasesTab } from '../product-history/PurchasesTab.tsx';
import { RelatedTab } from '../product-links/RelatedTab.tsx';
import { fullName } from '../products/full-name.ts';
import { productsScreen } from '../products/products.contract.ts';
import { productFormContract } from './product-form.contract.ts';
import { BLANK_PRODUCT, productFormErrors, type ProductValues, saveProduct, valuesOf } from './product-values.ts';
import { FISCAL_FIELDS, FiscalTab } from './FiscalTab.tsx';
import { IdentificationTab } from './IdentificationTab.tsx';
import { PromotionTab } from './PromotionTab.tsx';
import { TechnicalTab } from './TechnicalTab.tsx';

const UNSAVED = 'Produto ainda não cadastrado na central!';
const RECORD = { screen: productsScreen, table: 'produtos', idField: 'produto_id' } as const;

function OpenForm({ initial, onClose }: { initial: ProductValues; onClose: () => void }): ReactNode {
  const services = useServices();
  const { can } = useRights();
  const form: RunningForm<ProductValues> = useForm(initial, {
    validate: productFormErrors,
    warning: (errors) => Object.values(errors)[0],
    save: (values) => saveProduct(services, values, form.saved),
    onClosed: onClose,
  });
  const productId = form.values.produto_id ?? 0;
  const blocked = !productId && UNSAVED;
  const seesPurchases = can(permissionFor(productsScreen, 'compras'));

  return (
    <RecordModal
      of={RECORD}
      title={productId ? fullName({ apresentacao: null, ...form.saved }) : 'Novo produto'}
      size={1220}
      form={form}
      tabHeight={506}
      tabs={[
        { label: 'Identificação', content: <IdentificationTab form={form} /> },
        { label: 'Classificação Fiscal', fields: FISCAL_FIELDS, content: <FiscalTab form={form} /> },
        {
          label: 'Detalhes/Promoção',
          fields: ['detalhes'],
          blocked,
          independent: true,
          content: <PromotionTab key={form.attempts} form={form} saved={form.saved} />,
        },
        {
          label: 'Informações Técnicas',
          fields: ['lista', 'registro_ms', 'sngpc_unidade'],
          blocked,
          content: <TechnicalTab form={form} />,
        },
        {
          label: 'Últimas Compras',
          blocked: blocked || (!seesPurchases && 'Seu perfil não tem permissão para ver as últimas compras.'),
          independent: true,
          content: <PurchasesTab productId={productId} />,
        },
        { label: 'Produtos Relacionados', blocked, independent: true, content: <RelatedTab productId={productId} /> },
        {
          label: 'Histórico de Preços',
          blocked,
          independent: true,
          content: <PriceHistoryTab productId={productId} />,
        },
      ]}
    />
  );
}

interface ProductFormProps {
  /** Null for a new product. */
  productId: number | null;
  /** The store whose prices the first tab shows. */
  storeId: number;
  onClose: () => void;
}

export function ProductForm({ productId, storeId, onClose }: ProductFormProps): ReactNode {
  return (
    <WithRecord
      endpoint={productFormContract.read}
      input={productId ? { produto_id: productId, filial_id: storeId } : null}
      onClose={onClose}
    >
      {(record) => <OpenForm initial={record ? valuesOf(record) : BLANK_PRODUCT} onClose={onClose} />}
    </WithRecord>
  );
}
