import type { ReactNode } from 'react';
import { BestSellersDialog } from '../best-sellers/BestSellersDialog.tsx';
import { BudgetForm } from '../budget/BudgetForm.tsx';
import { QuotationFileForm, RemittanceForm } from '../files/FileForms.tsx';
import { QuotationForm, SmartPedForm } from '../quotations/QuotationForms.tsx';
import { QuotationsDialog } from '../quotations/QuotationsDialog.tsx';
import { SavingDialog } from '../saving/SavingDialog.tsx';
import { SettingsDialog } from '../settings/SettingsDialog.tsx';
import { SpareDialog } from '../spare/SpareDialog.tsx';
import type { Scope, Tool } from './assistant-steps.ts';
import type { AnalysisTerms } from './assistant.contract.ts';
import { ConfirmForm } from './ConfirmForm.tsx';
import { IncludeForm } from './IncludeForm.tsx';
import { AnalysisForm } from './AnalysisForm.tsx';
import type { ToolProps } from './tool-props.ts';

interface OpenToolProps extends ToolProps {
  tool: Exclude<Tool, 'sessions'>;
  analysis: AnalysisTerms | null;
  onScope: (change: Partial<Scope>) => void;
}

export function OpenTool({ tool, analysis, onScope, ...props }: OpenToolProps): ReactNode {
  switch (tool) {
    case 'analysis':
      return <AnalysisForm last={analysis} {...props} />;
    case 'include':
      return <IncludeForm {...props} />;
    case 'budget':
      return <BudgetForm {...props} />;
    case 'spare':
      return <SpareDialog {...props} />;
    case 'saving':
      return <SavingDialog storeId={props.choice.filial_id} days={analysis?.dias} onClose={props.onClosed} />;
    case 'bestSellers':
      return <BestSellersDialog onScope={onScope} onClose={props.onClosed} />;
    case 'confirm':
      return <ConfirmForm {...props} />;
    case 'settings':
      return <SettingsDialog onClosed={props.onClosed} />;
    case 'remittance':
      return <RemittanceForm {...props} />;
    case 'quotation':
      return <QuotationForm {...props} />;
    case 'smartPed':
      return <SmartPedForm {...props} />;
    case 'quotations':
      return <QuotationsDialog {...props} />;
    case 'cotefacil':
    case 'sic':
    case 'centralCotacoes':
    case 'coteSimples':
    case 'smartGruppy':
      return <QuotationFileForm format={tool} {...props} />;
  }
}
