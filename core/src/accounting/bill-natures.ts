/** What a payee's bill is to the income statement. An unsure one counts as an expense, and is asked about. */
export type BillNature = 'expense' | 'salesTax' | 'cardFee' | 'goods' | 'unsureTax' | 'unsureFee';

export interface BillWords {
  account: string;
  payee: string;
  /** Its document, reference and remarks. */
  texts: readonly (string | null)[];
}

const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim();

/** A whole word, which a number may follow at once, as in `DAS032026`. */
const words = (choices: string): RegExp => new RegExp(`\\b(${choices})(?![a-z])`);

/** These are paid besides any tax on sales. */
const OTHER_DUES = words(
  'iptu|ipva|iof|iss|inss|fgts|gps|irrf|dctf[a-z]*|esocial|alvara|licenca|anvisa|vigilancia|crf|bombeiros|lixo|prefeitura|' +
    'parcelamento|multa|st|substituicao|antecipa[a-z]+|difal|honorarios?',
);
// `das` is also a common word, so it counts only where a name would not have it.
const SIMPLES = /^das(?![a-z])(?! [a-z]{2})|\b(guia|darf|imposto|pagamento|pagto?|pg) (do |de )?das(?![a-z])/;
const SALES_TAX = words(
  'simples nacional|pgdas|das (simples|ref[a-z]*)|impostos? (sobre|s/) ?(as |o )?(vendas?|faturamento)',
);
const REGULAR_TAXES = words('icms|pis|cofins|irpj|csll|cbs|ibs');
const TAX_ACCOUNT = words('impostos?|tributos?|simples');
const TAX_NAMES = words('das|simples|receita federal');

const RENT = words('aluguel|locacao|mensalidade|anuidade|fatura');
const CARD_FEE = words('mdr|(taxas?|tarifas?) (d[aeo]s? )?(cartao|cartoes|maquininhas?)');
const ACQUIRERS = words(
  'cielo|rede|redecard|stone|getnet|pagseguro|pagbank|sumup|mercado pago|maquininhas?|adquirente',
);
const CARD_ACCOUNT = words('cartao|cartoes');
const BANK = words('banco|bancaria|extrato|cesta|pacote|ted|boletos?|conta');

/**
 * Guesses from a bill's words whether it is something that the statement works out by itself. In Simples, ICMS on a bill
 * of its own is not part of the estimate.
 */
export function guessBillNature({ account, payee, texts }: BillWords, inSimples: boolean): BillNature {
  const [filed, own] = [plain(account), [payee, ...texts].map((text) => plain(text ?? ''))];
  const says = (pattern: RegExp): boolean => own.some((text) => pattern.test(text));
  const mentions = (pattern: RegExp): boolean => pattern.test(filed) || says(pattern);

  if (/^(compras? (de |para )?)?(mercadorias?|medicamentos|revenda)/.test(filed)) return 'goods';
  if (mentions(CARD_FEE) || (CARD_ACCOUNT.test(filed) && says(ACQUIRERS)))
    return mentions(RENT) ? 'expense' : 'cardFee';
  if (mentions(OTHER_DUES)) return 'expense';
  if (mentions(SIMPLES) || mentions(SALES_TAX)) return 'salesTax';
  if (mentions(REGULAR_TAXES)) return inSimples ? 'expense' : 'salesTax';
  // Simples is paid by a DAS, so a DARF there is for something else.
  if (inSimples && says(words('darf'))) return 'expense';
  if (TAX_ACCOUNT.test(filed)) return mentions(TAX_NAMES) ? 'salesTax' : 'unsureTax';
  return CARD_ACCOUNT.test(filed) && !says(BANK) && !mentions(RENT) ? 'unsureFee' : 'expense';
}
