import { scriptedDialogs } from '@webgestor/testing';
import { expect, test, vi } from 'vitest';
import { createActor, waitFor } from 'xstate';
import { refusal } from '../endpoints/refusal.ts';
import { BackedOut, formMachine } from './form.machine.ts';

function openForm({ answers = [], ...more } = {}) {
  const dialogs = scriptedDialogs(...answers);
  const behaviour = {
    validate: ({ nome }) => (nome ? {} : { nome: 'Preenchimento obrigatório' }),
    save: vi.fn(async (values) => ({ msg: 'Gravado', values: { ...values, id: 7 } })),
    ...more,
  };
  const actor = createActor(formMachine, {
    input: { dialogs, values: { nome: '', versao: 1 }, behaviour: () => behaviour },
  }).start();
  const act = (type, values) => (
    actor.send({ type, values }),
    waitFor(actor, (form) => form.matches('editing') || form.matches('closed'))
  );
  return { act, said: dialogs.said, save: behaviour.save };
}

test('an error sits at its field until that field changes', async () => {
  const { act, save } = openForm();
  expect((await act('SUBMIT')).context.errors).toEqual({ nome: 'Preenchimento obrigatório' });
  expect((await act('CHANGE', { nome: 'a' })).context.errors).toEqual({});
  expect(save).not.toHaveBeenCalled();
});

test('saving asks first, then stays on the saved record', async () => {
  const { act, said, save } = openForm({ answers: [false] });
  await act('CHANGE', { nome: 'a' });
  await act('SUBMIT');
  expect(save).not.toHaveBeenCalled();
  expect((await act('SUBMIT')).context.values).toMatchObject({ id: 7 });
  expect(said.slice(1)).toEqual(['Deseja salvar ? | Essas informações serão salvas no banco.', 'Salvo! | Gravado']);
  expect((await act('CLOSE')).value).toBe('closed');
});

test.each([
  [refusal('duplicate', 'Já existe.', { field: 'nome' }), { nome: 'Já existe.' }, []],
  [refusal('offline', 'Sem rede.'), {}, ['Erro! | Sem rede.']],
])('what was typed survives the refusal %s', async (error, errors, told) => {
  const { act, said } = openForm({ confirm: false, save: () => Promise.reject(error) });
  await act('CHANGE', { nome: 'a' });
  const { context } = await act('SUBMIT');
  expect([context.values.nome, context.errors, said]).toEqual(['a', errors, told]);
});

test("someone else's newer change is only overwritten on purpose", async () => {
  const save = vi.fn(async ({ versao }) => (versao ? Promise.reject(refusal('stale-version', 'Mudou.')) : undefined));
  const { act } = openForm({ confirm: false, answers: [false, true], save });
  await act('CHANGE', { nome: 'a' });
  expect((await act('SUBMIT')).context.values).toEqual({ nome: 'a', versao: 1 });
  expect((await act('SUBMIT')).value).toBe('closed');
  expect(save).toHaveBeenLastCalledWith({ nome: 'a' });
});

test('leaving a changed form asks first', async () => {
  const { act } = openForm({ answers: [false, true] });
  await act('CHANGE', { nome: 'a' });
  expect([(await act('CLOSE')).value, (await act('CLOSE')).value]).toEqual(['editing', 'closed']);
});

test('a removal that is refused keeps the form open', async () => {
  const remove = vi.fn().mockRejectedValueOnce(refusal('in-use', 'Em uso.')).mockResolvedValue({ msg: 'Foi.' });
  const { act, said } = openForm({ removal: { question: 'Excluir?', remove } });
  expect([(await act('REMOVE')).value, (await act('REMOVE')).value]).toEqual(['editing', 'closed']);
  expect(said).toEqual(['Excluir?', 'Erro! | Em uso.', 'Excluir?', 'Excluído! | Foi.']);
});

test('backing out of a question that the save asks leaves the form as it was, in silence', async () => {
  const { act, said } = openForm({ confirm: false, save: () => Promise.reject(new BackedOut()) });
  await act('CHANGE', { nome: 'a' });
  const { context } = await act('SUBMIT');
  expect([context.values.nome, context.saved.nome, said]).toEqual(['a', '', []]);
});
