import { BackedOut, type Register, type RegisterRow } from '@webgestor/contract';
import { type OpenRecord, type RunningForm, useFollowUp, useRegisterForm, useServices } from '@webgestor/ui';
import { spreading } from './terms.contract.ts';

type Spreading = Partial<Record<keyof typeof spreading, boolean>>;

const TERMS = [
  { answer: 'atualizar_padrao_comissao', noun: 'o padrão de comissão' },
  { answer: 'atualizar_desconto_maximo', noun: 'o desconto máximo' },
] as const;

interface Holder<Values> {
  /** Its fields for the commission pattern and the maximum discount. */
  fields: readonly [keyof Values & string, keyof Values & string];
  /** `desta categoria`. */
  whose: string;
  /** Cancelling the question puts the old value back. Otherwise it is asked again on saving. */
  cancellable?: boolean;
}

interface TermsForm<Values> {
  form: RunningForm<Values>;
  /** The `onBlur` of each field. */
  leaveCommission: () => void;
  leaveDiscount: () => void;
}

/** The form of a category or a supplier, which asks whether a changed term also goes to its products. */
export function useTermsForm<Values extends RegisterRow & Spreading>(
  register: Register,
  record: OpenRecord<Partial<NoInfer<Values>>>,
  blank: Values,
  { fields, whose, cancellable, ...checks }: Holder<NoInfer<Values>> & Parameters<typeof useRegisterForm<Values>>[3],
): TermsForm<Values> {
  const { dialogs } = useServices();

  async function ask(values: Values, index: 0 | 1): Promise<Partial<Values> | null> {
    const [{ answer, noun }, name] = [TERMS[index], fields[index]];
    const stored = form.saved[name];
    if (!values[register.idField] || Number(values[name]) === Number(stored))
      return { [answer]: undefined } as Partial<Values>;
    const question = {
      title: 'Atualizar os produtos?',
      message: `Deseja aplicar ${noun} também aos produtos ${whose}?`,
      yes: 'Sim',
      no: 'Não',
    };
    const yes = await dialogs.choose(question);
    return yes === null ? null : ({ [answer]: yes } as Partial<Values>);
  }

  async function afterLeaving(values: Values, index: 0 | 1): Promise<Partial<Values>> {
    const name = fields[index];
    const unanswered = { [TERMS[index].answer]: undefined, ...(cancellable && { [name]: form.saved[name] }) };
    return (await ask(values, index)) ?? (unanswered as Partial<Values>);
  }

  // Enter saves without leaving the field, so what was never asked is asked then.
  async function complete(values: Values): Promise<Values> {
    const answers = { ...values };
    for (const index of [0, 1] as const) {
      const answer = values[TERMS[index].answer] === undefined ? await ask(values, index) : {};
      if (!answer) throw new BackedOut();
      Object.assign(answers, answer);
    }
    return answers;
  }

  const form: RunningForm<Values> = useRegisterForm(register, record, blank, { ...checks, complete });
  return {
    form,
    leaveCommission: useFollowUp(form, fields[0], (values) => afterLeaving(values, 0)),
    leaveDiscount: useFollowUp(form, fields[1], (values) => afterLeaving(values, 1)),
  };
}
