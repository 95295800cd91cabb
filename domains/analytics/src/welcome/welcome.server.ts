import { permissionFor, sheetsScreen } from '@webgestor/contract';
import { allOf, type Area, can, type FirstStep, handleBrowsing, type Work } from '@webgestor/server';
import { storesScreen } from '@webgestor/stores/contract';
import { allStores } from '@webgestor/stores/server';
import { firstSteps, type Step, welcomeScreen } from './welcome.contract.ts';

const hasProducts = async ({ tx }: Work): Promise<boolean> =>
  (await tx.selectFrom('produtos').select('produto_id').limit(1).executeTakeFirst()) !== undefined;

const STEPS: FirstStep[] = [
  {
    screen: storesScreen,
    query: 'registro=novo',
    permission: permissionFor(storesScreen, 'gravar'),
    position: 10,
    titulo: 'Cadastre as lojas',
    como: 'A matriz já está aqui. Cada nota e cada cupom encontra a sua loja pelo CNPJ.',
    sem_isso: 'as notas e os cupons das outras lojas são recusados.',
    acao: 'Cadastrar loja',
    // A chain of one store has nothing to add, so this counts as done once the next step is.
    check: async (work) => (await allStores(work.tx)).length > 1 || hasProducts(work),
  },
  {
    screen: sheetsScreen,
    position: 20,
    titulo: 'Traga os produtos',
    como: 'Envie a planilha do sistema antigo, do jeito que ele a exporta.',
    sem_isso: 'cada cupom cria um produto sem categoria e sem custo.',
    acao: 'Importar planilha',
    check: hasProducts,
  },
];

const read = handleBrowsing(firstSteps, async (_input, work) => {
  const all = allOf(work, 'firstSteps').toSorted((first, second) => first.position - second.position);
  const lista: Step[] = [];
  for (const step of all.filter(({ screen }) => can(work.actor, screen.name))) {
    const found = await step.check(work);
    const faltam = typeof found === 'boolean' ? [] : found;
    const mayDo = can(work.actor, step.permission ?? step.screen.name);
    const path = mayDo ? [step.screen.path, step.query].filter(Boolean).join('?') : null;
    lista.push({ ...step, path, faltam, feito: found !== false && faltam.length === 0 });
  }
  return { lista, de_outros: all.length - lista.length };
});

export const welcomeArea: Area = { screens: [welcomeScreen], routes: [read], firstSteps: STEPS };
