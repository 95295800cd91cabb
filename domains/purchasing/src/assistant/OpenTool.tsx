import type { ReactNode } from 'react';
import { QuotationFileForm, RemittanceForm } from '../files/FileForms.tsx';
import { QuotationForm, SmartPedForm } from '../quotations/QuotationForms.tsx';
import { QuotationsDialog } from '../quotations/QuotationsDialog.tsx';
import { SettingsDialog } from '../settings/SettingsDialog.tsx';
import type { Tool } from './assistant-steps.ts';
import type { AnalysisTerms } from './assistant.contract.ts';
import { ConfirmForm } from './ConfirmForm.tsx';
import { IncludeForm } from './IncludeForm.tsx';
import { AnalysisForm } from './AnalysisForm.tsx';
import type { ToolProps } from './tool-props.ts';

interface OpenToolProps extends ToolProps {
  tool: Exclude<Tool, 'sessions'>;
  analysis: AnalysisTerms | null;
}

export function OpenTool({ tool, analysis, ...props }: OpenToolProps): ReactNode {
  switch (tool) {
    case 'analysis':
      return <AnalysisForm last={analysis} {...props} />;
    case 'include':
      return <IncludeForm {...props} />;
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
